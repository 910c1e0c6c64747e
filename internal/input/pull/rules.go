package pull

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/github"
)

// OwnerAbsence is how long an owner that had no rules is taken to have none. Asking costs a request each time.
const OwnerAbsence = 3 * time.Minute

// Rules loads those in force on a pull request. mode is the one that applies where they set none.
func (r *Reader) Rules(ctx context.Context, client *github.Client, pull github.Pull, mode rules.Mode, fresh bool) (config.Rules, error) {
	layers, err := r.Layers(ctx, client, pull, fresh)
	if err != nil {
		return config.Rules{}, err
	}
	layers.Target.Mode = mode
	return r.Loader().Load(layers), nil
}

// Layers reads the owner's rules, and the repository's as they are now on the pull request's base branch.
// fresh looks for the owner's even if there were none a moment ago. A failed read is an error, never "no file".
func (r *Reader) Layers(ctx context.Context, client *github.Client, pull github.Pull, fresh bool) (config.Layers, error) {
	layers := config.Layers{Target: rules.Target{Repository: pull.Repo.Name}, OfBase: true}
	own, err := r.files(ctx, client, pull.Repo, pull.Base, 0)
	if github.CauseOf(err) == github.NotFound && !pull.Open { // a merged pull request's base branch may be gone
		own, err = r.files(ctx, client, pull.Repo, "", 0)
	}
	if err != nil {
		return layers, err
	}
	shared := r.OwnerRepository(pull.Repo.Owner)
	if strings.EqualFold(pull.Repo.Name, shared.Name) && pull.Base == pull.DefaultBranch {
		layers.Owner, layers.OwnerIsHere = own, true
		return layers, nil
	}
	trustAbsence := OwnerAbsence
	if fresh {
		trustAbsence = 0
	}
	owner, err := r.files(ctx, client, shared, "", trustAbsence)
	layers.Own, layers.Owner = own, namedAfter(shared, owner)
	if err == nil && len(owner.Sources) > 0 && pull.Public {
		var public bool
		public, err = client.IsPublic(ctx, shared)
		layers.OwnerIsPrivate = !public
	}
	return layers, err
}

// OwnerRepository returns the repository that holds an owner's rules.
func (r *Reader) OwnerRepository(owner string) github.Repo {
	return github.Repo{Owner: owner, Name: r.ownerRepository}
}

// Files reads the rules on a repository's default branch. Their names start with the repository's.
func (r *Reader) Files(ctx context.Context, client *github.Client, repository github.Repo) (config.Files, error) {
	files, err := r.files(ctx, client, repository, "", 0)
	return namedAfter(repository, files), err
}

func namedAfter(repository github.Repo, files config.Files) config.Files {
	files.Sources = slices.Clone(files.Sources)
	for i := range files.Sources {
		files.Sources[i].Name = repository.String() + "/" + files.Sources[i].Name
	}
	return files
}

// files lists the rules' directory, which costs nothing while it stays the same. All below it is known by its id, and never changes.
func (r *Reader) files(ctx context.Context, client *github.Client, repository github.Repo, ref string, trustAbsence time.Duration) (config.Files, error) {
	var files config.Files
	err := r.visit(ctx, placeKey{client, repository, ref, rules.Dir}, func(last *sighting) (*sighting, error) {
		if last != nil && !last.found && time.Since(last.at) < trustAbsence {
			return last, nil
		}
		entries, err := r.entries(ctx, client, repository, ref)
		if err == nil && len(entries) == 0 && last != nil && last.found {
			entries, err = r.entries(ctx, client, repository, ref) // a stray 404 must not switch the rules off
		}
		if err != nil {
			return nil, err
		}
		size := 0
		for _, path := range rules.LayerPaths(slices.Collect(maps.Keys(entries))) {
			if len(files.Sources) > rules.MaxLayerFiles || size > rules.MaxLayerBytes {
				break // the parser names the first file past a limit
			}
			file, err := r.content(ctx, client, repository, ref, entries[path])
			if github.CauseOf(err) == github.NoFile {
				continue
			} else if err != nil {
				return nil, err
			}
			source := config.SourceOf(path, file)
			files.Sources, size = append(files.Sources, source), size+len(source.Data)
		}
		return &sighting{len(files.Sources) > 0, time.Now()}, nil
	})
	return files, err
}

// objectKey holds the client, so that one installation learns nothing from another's reads.
type objectKey struct {
	client *github.Client
	id     string
}

// entries lists the files below the rules' directory that may count, by their paths from there.
func (r *Reader) entries(ctx context.Context, client *github.Client, repository github.Repo, ref string) (map[string]github.Entry, error) {
	listed, err := client.Dir(ctx, repository, ref, rules.Dir)
	if err != nil {
		return nil, err
	}
	entries := map[string]github.Entry{}
	for _, entry := range listed {
		if !entry.IsDir {
			entries[entry.Path] = entry
		} else if entry.Path == rules.Folder {
			below, known := r.trees.GetIfPresent(objectKey{client, entry.ID})
			if !known {
				below, err = client.Tree(ctx, repository, entry.ID)
				if err != nil {
					return nil, err
				}
				r.trees.Set(objectKey{client, entry.ID}, below)
			}
			for _, file := range below {
				file.Path = rules.Folder + "/" + file.Path
				entries[file.Path] = file
			}
		}
	}
	return entries, nil
}

func (r *Reader) content(ctx context.Context, client *github.Client, repository github.Repo, ref string, entry github.Entry) (repo.File, error) {
	key := objectKey{client, entry.ID}
	content, known := r.blobs.GetIfPresent(key)
	var err error
	switch {
	case entry.Size > rules.MaxFileBytes:
		return repo.File{TooLarge: true}, nil
	case entry.IsLink: // GitHub follows it, and its id says nothing of where it leads
		content, err = client.File(ctx, repository, ref, rules.Dir+"/"+entry.Path)
	case !known:
		content, err = client.Blob(ctx, repository, entry.ID)
		if err == nil {
			r.blobs.Set(key, content)
		}
	}
	if github.CauseOf(err) == github.TooLarge {
		return repo.File{TooLarge: true}, nil
	}
	return repo.File{Content: content}, err
}

// rulesEdit says what the pull request's own rules would do once merged. It is nil if it leaves these alone.
func (r *Reader) rulesEdit(ctx context.Context, client *github.Client, pull github.Pull, c change.Change, inForce config.Rules) (*rules.Proposal, error) {
	return r.Loader().Proposal(ctx, inForce.From, c, newAPITree(client, pull, c))
}
