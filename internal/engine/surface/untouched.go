package surface

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// The limits of one run in untouched files. Past them a prefix or a constant stays unknown, and a setting unchecked.
const (
	maxScannedFiles  = 500
	maxSearchedBytes = 2 << 30
)

// untouched is the files that the change left alone.
type untouched struct {
	ctx context.Context
	// snapshot is nil for a bare diff, which is then all that there is.
	snapshot *lookup.Snapshot
	forms    []*rules.Form
	changed  map[string]bool
	scanned  map[scanKey]*scanned
	searches map[string][]*scanned
	searched int
	// migrated holds the words of all migrations, once one is asked for.
	migrated wordSet
	// partial is set once a search could not see every file.
	partial bool
	failure error
}

type scanKey struct{ path, kind string }

func newUntouched(ctx context.Context, c *edit.Change, snapshot *lookup.Snapshot, forms []*rules.Form) *untouched {
	u := &untouched{
		ctx: ctx, snapshot: snapshot, forms: forms,
		changed: map[string]bool{}, scanned: map[scanKey]*scanned{}, searches: map[string][]*scanned{},
	}
	for _, f := range c.Files {
		u.changed[f.Path] = true
	}
	return u
}

// each visits the files that a filter chooses.
func (u *untouched) each(keep lookup.Filter, visit func(*lookup.File)) {
	if u.snapshot == nil || u.failure != nil {
		return
	}
	paths, err := u.snapshot.Paths(u.ctx, func(path string, kind source.Kind) bool { return !u.changed[path] && keep(path, kind) })
	if errors.Is(err, repo.ErrCannotList) {
		u.partial = true
		return
	}
	u.failure = err
	for file, err := range u.snapshot.Read(u.ctx, paths) {
		if err != nil {
			u.failure = err
			return
		}
		u.searched += len(file.Text)
		if u.searched > maxSearchedBytes {
			u.partial = true
			return
		}
		visit(file)
	}
}

// scan runs the extractors of one kind on a file.
func (u *untouched) scan(file *lookup.File, kind string) *scanned {
	key := scanKey{file.Path, kind}
	if u.scanned[key] != nil {
		return u.scanned[key]
	}
	result := &scanned{File: file}
	if len(u.scanned) >= maxScannedFiles {
		u.partial = true
		return result
	}
	u.scanned[key] = result
	// Of endpoints, only their groups can matter to the change.
	result.scan(u.ctx, slices.DeleteFunc(slices.Clone(u.forms), func(f *rules.Form) bool { return f.Kind != kind || kind == Endpoint && len(f.Name) > 0 }))
	return result
}

// maxRouteFiles is how many files are asked whether they serve what a description has.
const maxRouteFiles = 40

// routesWith returns the endpoints of the source files that have one of some words in a path.
func (u *untouched) routesWith(words []string) []fact {
	forms := slices.DeleteFunc(slices.Clone(u.forms), func(f *rules.Form) bool { return f.Kind != Endpoint })
	var files []*scanned
	u.each(func(path string, kind source.Kind) bool {
		return kind == source.Source && slices.ContainsFunc(forms, func(f *rules.Form) bool { return f.Reads(path, kind) })
	}, func(file *lookup.File) {
		if len(files) >= maxRouteFiles || !slices.ContainsFunc(words, func(word string) bool {
			return bytes.Contains(file.Text, []byte("/"+word)) || bytes.Contains(file.Text, []byte(`("`+word))
		}) {
			return
		}
		found := &scanned{File: file}
		found.scan(u.ctx, forms)
		files = append(files, found)
	})
	routes := newVersion(files, nil).facts(Endpoint)
	for i := range routes {
		routes[i].name = routes[i].fullRoute()
	}
	return routes
}

// mounting returns the files in the language of another that may mount something, and hold one of some words.
func (u *untouched) mounting(like string, words ...string) []*scanned {
	key := "mounts " + string(source.LanguageOf(like))
	if _, known := u.searches[key]; !known {
		forms := slices.DeleteFunc(slices.Clone(u.forms), func(f *rules.Form) bool { return len(f.Mounts) == 0 })
		u.searches[key] = nil
		u.each(func(path string, kind source.Kind) bool {
			return sameLanguage(path, like) && slices.ContainsFunc(forms, func(f *rules.Form) bool { return f.Reads(path, kind) })
		}, func(file *lookup.File) {
			if slices.ContainsFunc(forms, func(f *rules.Form) bool { return f.MayMatch(file.Path, file.Words()) }) {
				u.searches[key] = append(u.searches[key], &scanned{File: file})
			}
		})
	}
	var found []*scanned
	for _, file := range u.searches[key] {
		if slices.ContainsFunc(words, func(word string) bool { return word != "" && bytes.Contains(file.Text, []byte(word)) }) {
			found = append(found, u.scan(file.File, Endpoint))
		}
	}
	return found
}

// codeWith returns the source files in the language of another that hold a name.
func (u *untouched) codeWith(name, like string) []*scanned {
	key := name + " in " + string(source.LanguageOf(like))
	if _, known := u.searches[key]; known {
		return u.searches[key]
	}
	u.searches[key] = nil
	u.each(func(path string, kind source.Kind) bool { return kind == source.Source && sameLanguage(path, like) }, func(file *lookup.File) {
		if bytes.Contains(file.Text, []byte(name+" ")) || bytes.Contains(file.Text, []byte(name+":")) {
			u.searches[key] = append(u.searches[key], &scanned{File: file})
		}
	})
	return u.searches[key]
}

// migrationsBeside returns the migrations in a folder that hold a word in any letter case.
func (u *untouched) migrationsBeside(folder, word string) []*scanned {
	var found []*scanned
	u.each(func(path string, kind source.Kind) bool {
		return kind == source.Migration && strings.HasPrefix(path, folder+"/")
	}, func(file *lookup.File) {
		if file.HasAny([]string{strings.ToLower(word)}) {
			found = append(found, u.scan(file, Column))
		}
	})
	return found
}

// migrationsName reports whether any migration has a table's name.
func (u *untouched) migrationsName(table string) bool {
	if u.migrated == nil {
		u.migrated = wordSet{}
		u.each(func(_ string, kind source.Kind) bool { return kind == source.Migration }, func(file *lookup.File) {
			maps.Copy(u.migrated, squeezedWords(file.Text))
		})
	}
	return u.migrated[squeezed(table)]
}

// onlyModelsName reports whether there is no migration yet, and JPA or JDO models name most of the tables.
func (u *untouched) onlyModelsName(tables []string) bool {
	if slices.ContainsFunc(tables, u.migrationsName) || len(u.migrated) > 0 {
		return false
	}
	mapped := wordSet{}
	u.each(func(_ string, kind source.Kind) bool { return kind == source.Source }, func(file *lookup.File) {
		if bytes.Contains(file.Text, []byte("@Entity")) || bytes.Contains(file.Text, []byte("@PersistenceCapable")) {
			for _, s := range u.scan(file, Table).facts {
				mapped[squeezed(s.name)] = true
			}
		}
	})
	return 2*len(slices.DeleteFunc(slices.Clone(tables), func(table string) bool { return mapped[squeezed(table)] })) < len(tables)
}
