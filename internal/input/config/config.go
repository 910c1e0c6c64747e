// Package config reads the files of the owner's and the repository's rules, and stacks them on the built-in ones.
// The App and every command do so through [Loader.Load].
package config

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"github.com/maypok86/otter/v2"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
)

// Layers is all that the rules in force are made from.
type Layers struct {
	Owner, Own Files
	Target     rules.Target
	// OwnerIsPrivate is set if the repository is public and the owner's rules are not. Only files with public: true then apply.
	OwnerIsPrivate bool
	// OwnerIsHere is set if the owner's files are those of the repository itself.
	OwnerIsHere bool
	// OfBase is set if the repository's files are the base's, so that a change which edits them is judged by the ones before.
	OfBase bool
}

// Rules are those in force.
type Rules struct {
	Set *rules.Set
	// Problems are the mistakes and warnings in the files that apply. What is valid in these applies.
	Problems []rules.Problem
	// Owner and Own are the parsed layers. Each may be nil.
	Owner, Own *rules.Layer
	From       Layers
}

// Invalid reports whether a file has a mistake.
func (r Rules) Invalid() bool {
	return slices.ContainsFunc(r.Problems, func(p rules.Problem) bool { return !p.Warning })
}

// LayerNames names the layers that applied, the repository's with where it was read.
func (r Rules) LayerNames() []string {
	names := slices.Clone(r.Set.Layers)
	if last := len(names) - 1; r.From.Own.From != "" && r.Own != nil && names[last] == r.Own.Name {
		names[last] += " (" + r.From.Own.From + ")"
	}
	return names
}

// Loader parses and stacks the same bytes once, however many repositories and pushes share them. It is safe for concurrent use.
type Loader struct {
	builtIn func() (*rules.Layer, []rules.Problem)
	layers  *otter.Cache[digest, weighed[*rules.Layer]]
	sets    *otter.Cache[setKey, weighed[Rules]]
}

type digest [sha256.Size]byte

type setKey struct {
	owner, own digest
	target     rules.Target
	private    bool
}

// weighed is a value and an estimate of its bytes in memory.
type weighed[T any] struct {
	value  T
	weight uint32
}

func newCache[K comparable, T any]() *otter.Cache[K, weighed[T]] {
	const bytes = 32 << 20
	return otter.Must(&otter.Options[K, weighed[T]]{MaximumWeight: bytes, Weigher: func(_ K, w weighed[T]) uint32 { return min(w.weight, bytes/4) }})
}

// NewLoader starts to parse the built-in rules, and does not wait for that.
func NewLoader() *Loader {
	return newLoader(func() (*rules.Layer, []rules.Problem) { return rules.ParseBuiltIn(prwalkthrough.Rules()) })
}

// NewLoaderWith takes files in place of the built-in rules. Those that checks picks get the checks that cost time.
func NewLoaderWith(builtIn Files, checks func(rules.Source) bool) *Loader {
	return newLoader(func() (*rules.Layer, []rules.Problem) { return rules.CheckBuiltIn(builtIn.Sources, checks) })
}

func newLoader(parse func() (*rules.Layer, []rules.Problem)) *Loader {
	l := &Loader{builtIn: sync.OnceValues(parse), layers: newCache[digest, *rules.Layer](), sets: newCache[setKey, Rules]()}
	go l.builtIn()
	return l
}

// Load stacks the layers.
func (l *Loader) Load(from Layers) Rules {
	key := setKey{from.Owner.digest(), from.Own.digest(), from.Target, from.OwnerIsPrivate}
	stacked, _ := l.sets.ComputeIfAbsent(key, func() (weighed[Rules], bool) {
		const setBytes = 64 << 10 // the set's own lists, and what the engine derives from them
		builtIn, problems := l.builtIn()
		owner, own := l.parse(key.owner, from.Owner), l.parse(key.own, from.Own)
		r := Rules{Owner: owner.value, Own: own.value}
		if from.OwnerIsPrivate {
			r.Owner = r.Owner.PublicPart()
		}
		set, layering := from.Target.Combine(builtIn, r.Owner, r.Own)
		if r.Own.Inherits(from.Target.Repository) {
			problems = slices.Concat(problems, r.Owner.Problems(from.Target.Repository))
		}
		r.Set, r.Problems = set, slices.Concat(problems, r.Own.Problems(from.Target.Repository), layering)
		return weighed[Rules]{r, setBytes + own.weight}, false
	})
	stacked.value.From = from
	return stacked.value
}

// parse gives no layer for no files.
func (l *Loader) parse(key digest, files Files) weighed[*rules.Layer] {
	const growth = 50 // from text to compiled patterns
	if len(files.Sources) == 0 {
		return weighed[*rules.Layer]{}
	}
	parsed, _ := l.layers.ComputeIfAbsent(key, func() (weighed[*rules.Layer], bool) {
		layer, _ := rules.ParseLayer(files.Name(), files.Sources) // the layer keeps its problems
		return weighed[*rules.Layer]{layer, uint32(1024 + growth*min(files.Size(), rules.MaxLayerBytes))}, false
	})
	return parsed
}

func (f Files) digest() digest {
	hash := sha256.New()
	for _, s := range f.Sources {
		_, _ = fmt.Fprintf(hash, "%q %q %d\n", s.Name, s.Path, len(s.Data))
		hash.Write(s.Data)
	}
	return digest(hash.Sum(nil))
}
