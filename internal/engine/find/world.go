package find

import (
	"context"
	"errors"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// World answers the look-ups of one match. It implements pattern.World.
type World struct {
	ctx    context.Context
	finder *Finder
	owner  *rules.Case
	// side and span are the match's own lines, which are never elsewhere. side is nil for a match without a file.
	side *edit.Side
	span edit.Span
	// files leads from the trees of untouched files back to them.
	files map[*syntax.Tree]*lookup.File
}

// World returns the repository as seen from some lines of a side, for the look-ups of a case.
func (f *Finder) World(ctx context.Context, owner *rules.Case, side *edit.Side, span edit.Span) *World {
	return &World{ctx, f, owner, side, span, map[*syntax.Tree]*lookup.File{}}
}

func (w *World) fileOf(tree *syntax.Tree) *lookup.File {
	if side := w.finder.change.SideOf(tree); side != nil {
		return side.File
	}
	return w.files[tree]
}

// Related implements pattern.World.
func (w *World) Related(n syntax.Node) []pattern.Place {
	excerpt, _, _ := strings.Cut(n.Text(), "\n")
	return relatedPlace(w.fileOf(n.Tree()), w.finder.change.SideOf(n.Tree()), n.Line(), excerpt)
}

// Counterparts implements pattern.World. Code in an untouched file is its own counterpart.
func (w *World) Counterparts(n syntax.Node) ([]syntax.Node, error) {
	declaration := edit.Declaration(n)
	if w.finder.change.SideOf(n.Tree()) != nil {
		declaration = w.finder.pairs.Counterpart(w.ctx, declaration)
	}
	if !declaration.Valid() {
		return nil, w.ctx.Err()
	}
	return []syntax.Node{declaration}, nil
}

// Callers implements pattern.World. The callers of a function that is new can only be in the change.
func (w *World) Callers(n syntax.Node) ([]syntax.Node, error) {
	function := n
	for function.Valid() && (!function.IsFunction() || function.Name() == "") {
		function = function.Function()
	}
	if !function.Valid() {
		return nil, nil
	}
	name := function.Name()
	isCall := func(n syntax.Node) bool {
		// Ruby calls a method by its bare name.
		bare := n.Kind() == "identifier" && n.Text() == name && n.FieldName() != "name" && n.FieldName() != "method"
		return !function.Contains(n) && (n.IsCall() && n.CalleeName() == name || bare && n.Tree().Language.Name() == "ruby")
	}
	calls, err := w.inChange(n, name, isCall)
	side := w.finder.change.SideOf(n.Tree())
	if err != nil || side != nil && side.Version == edit.After && !w.finder.pairs.Counterpart(w.ctx, function).Valid() {
		return calls, err
	}
	more, err := w.inRest(n, name, isCall)
	return append(calls, more...), err
}

// Callees implements pattern.World. A function of the same file hides those of other files, and a changed file's those of the rest.
func (w *World) Callees(n syntax.Node) ([]syntax.Node, error) {
	name := n.CalleeName()
	if n.IsIdentifier() {
		name = n.Text()
	}
	if name == "" {
		return nil, nil
	}
	declares := func(d syntax.Node) bool { return d.IsFunction() && d.Name() == name && !d.Contains(n) }
	if found := w.nodesAt(w.fileOf(n.Tree()), n.Tree(), name, declares); len(found) > 0 {
		return found, nil
	}
	found, err := w.inChange(n, name, declares)
	if err != nil || len(found) > 0 {
		return found, err
	}
	return w.inRest(n, name, declares)
}

// inChange returns the wanted nodes that hold a name, in the changed production files, on the side that from is on.
func (w *World) inChange(from syntax.Node, name string, wanted func(syntax.Node) bool) ([]syntax.Node, error) {
	version := edit.After
	if side := w.finder.change.SideOf(from.Tree()); side != nil {
		version = side.Version
	}
	files, err := w.finder.change.LoadFamily(w.ctx, from.Tree().Language)
	var found []syntax.Node
	for _, file := range files {
		if side := file.Side(version); side != nil && isCode(side.Kind) && len(wordOffsets(side.Text, name)) > 0 {
			found = append(found, w.nodesAt(side.File, side.Root(w.ctx).Tree(), name, wanted)...)
		}
	}
	return found, err
}

// inRest is inChange for the untouched files.
func (w *World) inRest(from syntax.Node, name string, wanted func(syntax.Node) bool) ([]syntax.Node, error) {
	language := from.Tree().Language
	files, err := w.finder.search(w.ctx, searchKey{name: name, language: language}, new(keyword.Word(name)), func(path string, kind source.Kind) bool {
		return isCode(kind) && edit.SameFamily(path, language)
	})
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(slices.Clone(files), func(f *lookup.File) bool { return len(wordOffsets(f.Text, name)) == 0 })
	if len(files) > maxParsedFiles {
		return nil, ErrUnchecked
	}
	var found []syntax.Node
	for _, file := range files {
		tree, err := w.parse(file)
		if err != nil {
			return nil, err
		}
		found = append(found, w.nodesAt(file, tree, name, wanted)...)
	}
	return found, nil
}

// parse returns a nil tree for an untouched file that its grammar cannot read.
func (w *World) parse(file *lookup.File) (*syntax.Tree, error) {
	if err := w.finder.spendOn(file); err != nil {
		return nil, err
	}
	tree, err := file.Tree(w.ctx)
	var failure *syntax.Error
	if errors.As(err, &failure) {
		return nil, ErrUnchecked
	}
	w.files[tree] = file
	return tree, err
}

// nodesAt returns the wanted nodes of production code that stand at, or just above, the places of a name.
func (w *World) nodesAt(file *lookup.File, tree *syntax.Tree, name string, wanted func(syntax.Node) bool) []syntax.Node {
	if tree == nil {
		return nil
	}
	const levels = 5 // from a name up to its call, in a.b::<T>()
	var found []syntax.Node
	seen := map[syntax.Node]bool{}
	for _, offset := range wordOffsets(tree.Source, name) {
		n := tree.At(offset)
		for range levels {
			// A function without a name of its own stands beside the name that it is assigned to.
			for _, candidate := range []syntax.Node{n, n.Field("value"), n.Field("right")} {
				if candidate.Valid() && !seen[candidate] && wanted(candidate) && edit.KindAt(file.Kind, candidate) != source.Test {
					found, seen[candidate] = append(found, candidate), true
				}
			}
			n = n.Parent()
		}
	}
	return found
}

func isCode(kind source.Kind) bool {
	return kind == source.Source || kind == source.ViewFile || kind == source.Migration
}

// wordOffsets returns where a name stands as a whole word.
func wordOffsets(text []byte, name string) []int {
	var offsets []int
	for at := range occurrences(text, name) {
		end := at + len(name)
		if (at == 0 || !source.IsNameByte(text[at-1])) && (end == len(text) || !source.IsNameByte(text[end])) {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

var _ pattern.World = (*World)(nil)
