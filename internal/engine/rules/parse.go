package rules

import (
	"crypto/sha256"
	"io/fs"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/plaintext"
)

// Parse reads a layer of one file.
func Parse(name string, data []byte) (*Layer, []Problem) {
	return ParseLayer(name, []Source{{Name: name, Data: data}})
}

// ParseLayer reads the files of a layer, in the order of LayerPaths. The layer is never nil: it holds all that is valid.
//
// What the files take from earlier layers is checked by Combine.
func ParseLayer(name string, sources []Source) (*Layer, []Problem) {
	return (&Layer{Name: name}).parse(sources)
}

// ParseBuiltIn reads the rules that ship with the program. It leaves out the slow checks, and compiles no pattern.
func ParseBuiltIn(dir fs.FS) (*Layer, []Problem) {
	l := &Layer{Name: BuiltInName, builtIn: true, checks: func(Source) bool { return false }}
	sources, err := ReadLayer(dir, "")
	if err != nil {
		return l, []Problem{{File: BuiltInName, Line: 1, Column: 1, Message: err.Error()}}
	}
	return l.parse(sources)
}

// CheckBuiltIn reads files as the built-in layer. Those that checks picks, or all if it is nil, get every check that a team's files get.
func CheckBuiltIn(sources []Source, checks func(Source) bool) (*Layer, []Problem) {
	return (&Layer{Name: BuiltInName, builtIn: true, checks: checks}).parse(sources)
}

func (l *Layer) parse(sources []Source) (*Layer, []Problem) {
	sources, refused := withinLimits(sources)
	l.digest = digestOf(sources)
	l.files = make([]*layerFile, len(sources))
	found := make([][]Problem, len(sources))
	inParallel(len(sources), func(i int) {
		d := newDecoder(sources[i], l)
		l.files[i] = &layerFile{Source: Source{Name: sources[i].Name, Path: sources[i].Path}, root: d.root(sources[i].Data)}
		found[i] = d.problems
	})
	for i, d := range l.decode(nil) {
		d.problems = append(found[i], d.problems...)
		d.problems = d.problems[:min(len(d.problems), maxProblems+1)]
		l.problems = append(l.problems, l.files[i].bounded(d.sorted())...)
	}
	l.problems = append(l.problems, refused...)
	return l, slices.Clone(l.problems)
}

func digestOf(sources []Source) []byte {
	hash := sha256.New()
	for _, source := range sources {
		hash.Write([]byte(source.Path + "\x00"))
		hash.Write(source.Data)
	}
	return hash.Sum(nil)
}

// withinLimits leaves out the files past the limits of a layer, and names the first of them.
func withinLimits(sources []Source) ([]Source, []Problem) {
	size := 0
	for i, source := range sources {
		size += len(source.Data)
		if i >= MaxLayerFiles || size > MaxLayerBytes {
			r := reporter{file: source.Name}
			r.errorf(&yaml.Node{}, "a layer has at most %d files, of %d MiB together, so this one and those after it do not apply", MaxLayerFiles, MaxLayerBytes>>20)
			return sources[:i], r.problems
		}
	}
	return sources, nil
}

func inParallel(count int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range count {
		group.Go(func() error {
			work(i)
			return nil
		})
	}
	_ = group.Wait() // no work fails
}

// decode fills the layer from the YAML of its files. inherited is nil while the earlier layers are not known.
func (l *Layer) decode(inherited *scope) []*decoder {
	l.shared = newScope(inherited)
	l.shared.wholeLayer = true
	decoders := make([]*decoder, len(l.files))
	for i, f := range l.files {
		d := newDecoder(f.Source, l)
		d.scope, d.knowsEarlierLayers = newScope(l.shared), inherited != nil || l.builtIn
		d.readFor(f)
		if f.isShared() {
			d.scope = l.shared
			d.names(f.root)
		}
		decoders[i] = d
	}
	inParallel(len(l.files), func(i int) {
		d, f := decoders[i], l.files[i]
		if !f.isShared() {
			d.names(f.root)
		}
		d.checkUtils(child(f.root, "utils"), d.fileUtils, d.scope)
		d.sections(f)
	})
	l.borrows = slices.ContainsFunc(decoders, func(d *decoder) bool { return d.fileBorrows })
	return decoders
}

// above returns the layer as it reads with the names of earlier layers, and the problems that only these show.
func (l *Layer) above(inherited *scope) (*Layer, []Problem) {
	again := *l
	if !l.borrows {
		shared := *l.shared
		shared.outer = inherited
		again.shared = &shared
		return &again, nil
	}
	again.files = make([]*layerFile, len(l.files))
	for i, f := range l.files {
		again.files[i] = &layerFile{Source: f.Source, root: f.root, withheld: f.withheld}
	}
	known := map[Problem]bool{}
	for _, p := range l.problems {
		known[Problem{File: p.File, Line: p.Line, Column: p.Column, Warning: p.Warning}] = true
	}
	var problems []Problem
	for i, d := range again.decode(inherited) {
		problems = append(problems, slices.DeleteFunc(again.files[i].bounded(d.sorted()), func(p Problem) bool {
			return known[Problem{File: p.File, Line: p.Line, Column: p.Column, Warning: p.Warning}]
		})...)
	}
	return &again, problems
}

// root returns the file's top mapping, which is empty if nothing of the file can be trusted.
func (d *decoder) root(data []byte) *yaml.Node {
	if len(data) > MaxFileBytes {
		d.errorf(&yaml.Node{}, "the file is larger than %d KiB, so none of it applies", MaxFileBytes>>10)
	} else if root := d.load(plainSpaces(plainText(data))); root != nil && d.readable(root) {
		return root
	}
	return &yaml.Node{Kind: yaml.MappingNode}
}

// plainText undoes a byte order mark, UTF-16 and CRLF.
func plainText(data []byte) string {
	return strings.ReplaceAll(strings.ReplaceAll(plaintext.Decode(data), "\r\n", "\n"), "\r", "\n")
}

// readable refuses a file of which nothing can be trusted.
func (d *decoder) readable(root *yaml.Node) bool {
	if !d.trusted && unfoldedSize(root, 0) > maxUnfoldedBytes {
		d.errorf(root, "the file's aliases unfold to more than %d MiB, or it nests too deeply, so none of it applies", maxUnfoldedBytes>>20)
		return false
	}
	if root.Kind != yaml.MappingNode {
		d.errorf(root, `a rules file holds keys and values, such as "rules:", not %s`, describe(root))
		return false
	}
	if n := child(root, "version"); n != nil {
		if version, err := strconv.ParseFloat(n.Value, 64); err == nil && version > Version {
			d.errorf(n, "the file has version %s and this program reads version %d, so none of it applies: upgrade pr-walkthrough", n.Value, Version)
			return false
		}
	}
	return true
}

// names reads the definitions and utils, which come first wherever they stand.
func (d *decoder) names(root *yaml.Node) {
	if n := child(root, "define"); n != nil {
		d.define(n)
	}
	if n := child(root, "utils"); n != nil {
		d.fileUtils = d.utils(n)
		d.lend(n, d.fileUtils)
	}
}

// sections reads the other top-level keys into f.
func (d *decoder) sections(f *layerFile) {
	keys := Keys(reflect.TypeFor[File]())
	previous := ""
	for _, p := range d.pairs(f.root) {
		name := strings.ToLower(p.key.Value)
		if previous == "rules" && len(f.rules) > 0 && name != "utils" && slices.Contains(keyNames(Keys(reflect.TypeFor[Case]())), name) {
			d.errorf(p.key, "%s is a key of a rule: indent it like the rule's other keys", quote(p.key.Value))
			f.rules[len(f.rules)-1].value = nil
			d.lose(len(d.problems)-1, lostRule(f.rules[len(f.rules)-1].node))
			continue
		}
		previous = name
		if holdsAnchors(p, keys) {
			continue
		}
		key, ok := d.key(p.key, keys, "")
		switch {
		case misspells(name, "mode") && asWord(p.value.Value) != string(ModeComment):
			f.settings.Mode = ModeObserve
		case !ok || isNull(p.value):
		case d.limit != nil && slices.Contains([]string{"inherit", "max_questions", "closing", "skip"}, name):
			d.warnf(p.key, "%s is about a whole pull request, so it has no effect in a file for some paths", name)
		default:
			d.section(f, key, p.value)
		}
	}
	f.globs, f.replaced = d.globs, d.mentions
}

// holdsAnchors reports whether a top-level key is there only to give other keys something to point at.
func holdsAnchors(p pair, keys []Key) bool {
	anchored := func(n *yaml.Node) bool { return n.Anchor != "" }
	return strings.HasPrefix(p.key.Value, "x-") ||
		(anchored(p.value) || slices.ContainsFunc(p.value.Content, anchored)) && Closest(p.key.Value, keyNames(keys)) == ""
}
