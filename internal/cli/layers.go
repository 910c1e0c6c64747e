package cli

import (
	"context"
	"fmt"
	"os"
	"path"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/input/pull"
)

// layerFlags say where the repository and the rules are.
type layerFlags struct {
	dir, rules, ownerRules, builtIn, repository string
	// tuning is set by a command that is about the rules themselves: the working copy's files then always apply.
	tuning bool
	// checks picks the files of --builtin that get the slow checks. It is nil for none.
	checks func(rules.Source) bool

	loader *config.Loader
	owner  *config.Files
}

// register adds -C and the flags that name rules.
func (f *layerFlags) register(cmd *cobra.Command) {
	registerDirectory(cmd, &f.dir)
	cmd.Flags().StringVar(&f.rules, "rules", "", "use the rules in `PATH`, a file or a folder, in place of the repository's")
	cmd.Flags().StringVar(&f.ownerRules, "owner-rules", "", "use the rules in `PATH` as the owner's layer: a file, a folder or their repository's address")
	cmd.Flags().StringVar(&f.repository, "repository", "", "the repository's `NAME`, for the owner's files with for: repositories (default: origin's)")
	cmd.Flags().StringVar(&f.builtIn, "builtin", "", "use the rules.yaml and rules folder in `DIR` in place of the built-in rules")
}

func registerDirectory(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVarP(dir, "directory", "C", "", "use the repository that holds `DIR`")
	_ = cmd.MarkFlagDirname("directory") // the flag exists
}

// ruleSet is the rules in force, and how they came about.
type ruleSet struct {
	set *rules.Set
	// layers names those that applied, with where each was read.
	layers   []string
	problems []rules.Problem
	loaded   config.Rules
}

// startLoader lets the built-in rules be parsed while git works.
func (f *layerFlags) startLoader() error {
	switch {
	case f.loader != nil:
	case f.builtIn == "":
		f.loader = config.NewLoader()
	default:
		files, err := config.FromDir(f.builtIn)
		if err != nil {
			return err
		}
		f.loader = config.NewLoaderWith(files, func(s rules.Source) bool { return f.checks != nil && f.checks(s) })
	}
	return nil
}

// loadRules is for a command that reads no range of commits. It takes the working copy's files, in a repository or not.
func (f *layerFlags) loadRules(ctx context.Context) (ruleSet, error) {
	if err := f.startLoader(); err != nil {
		return ruleSet{}, err
	}
	files, err := config.ForDir(ctx, f.dir)
	if err != nil {
		return ruleSet{}, err
	}
	return f.stack(ctx, files)
}

// stack loads the layers that were found. What a flag names takes the place of its layer.
func (f *layerFlags) stack(ctx context.Context, layers config.Layers) (ruleSet, error) {
	err := f.startLoader()
	if err == nil && f.rules != "" {
		layers.Own, err = config.FromPath(f.rules)
		if layers.OwnerIsHere {
			layers.Owner, layers.OwnerIsHere = config.Files{}, false
		}
	}
	if err == nil && f.ownerRules != "" {
		layers.Owner, err = f.ownerFiles(ctx)
		layers.OwnerIsPrivate, layers.OwnerIsHere = false, false
		if layers.Target.Repository == "" {
			layers.Target.Repository = repositoryName(ctx, f.dir)
		}
	}
	if err != nil {
		return ruleSet{}, err
	}
	if f.repository != "" {
		layers.Target.Repository = path.Base(f.repository)
	}
	loaded := f.loader.Load(layers)
	return ruleSet{loaded.Set, loaded.LayerNames(), append([]rules.Problem{}, loaded.Problems...), loaded}, nil
}

// ownerFiles reads what --owner-rules names, once.
func (f *layerFlags) ownerFiles(ctx context.Context) (config.Files, error) {
	if f.owner != nil {
		return *f.owner, nil
	}
	read := func(context.Context, string) (config.Files, error) { return config.FromPath(f.ownerRules) }
	if _, err := os.Stat(f.ownerRules); err != nil && isAddress(f.ownerRules) {
		read = remoteFiles
	}
	files, err := read(ctx, f.ownerRules)
	if err == nil {
		f.owner = &files
	}
	return files, err
}

// remoteFiles reads the rules of the repository at an address.
func remoteFiles(ctx context.Context, text string) (config.Files, error) {
	address, err := pull.ParseRepository(text)
	if err != nil {
		return config.Files{}, badUsage(err)
	}
	client, access, err := clientFor(address)
	if err != nil {
		return config.Files{}, err
	}
	files, err := pull.New("").Files(ctx, client, address.Repo)
	if err == nil && len(files.Sources) == 0 {
		err = fmt.Errorf("found no rules in its %s", rules.Dir)
	}
	if err != nil {
		return files, fmt.Errorf("%s: %w\n%s", address.Repo, err, access.Advice)
	}
	return files, nil
}

// repositoryName is empty outside a repository.
func repositoryName(ctx context.Context, dir string) string {
	repo, err := git.Open(ctx, dir)
	if err != nil {
		return ""
	}
	return repo.Name(ctx)
}

// describeProblems words problems for warn, which says "warning" itself.
func describeProblems(problems []rules.Problem) []string {
	lines := make([]string, len(problems))
	for i, p := range problems {
		p.Warning = false
		lines[i] = p.String()
	}
	return lines
}
