package edit

import (
	"context"
	"sync"

	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// How alike two declarations in different places must be to count as one that moved.
const (
	alikeWithSameTitle = 0.5
	alikeWithNewTitle  = 0.75
	// leastTokens keeps two short functions of different names apart.
	leastTokens = 10
	// maxCompared is how many declarations are compared with one that lost its name.
	maxCompared = 300
)

// Pairs finds the counterparts of declarations, and remembers them. It holds on to the trees that it has seen,
// and is not safe for concurrent use.
type Pairs struct {
	change *Change
	titled map[syntax.Node]map[string][]syntax.Node
	bags   map[syntax.Node]Bag
	// partner and anywhere hold the answers of InFile and Counterpart.
	partner, anywhere map[syntax.Node]syntax.Node
}

// Pairs returns an empty memory of counterparts.
func (c *Change) Pairs() *Pairs {
	return &Pairs{
		change: c, titled: map[syntax.Node]map[string][]syntax.Node{}, bags: map[syntax.Node]Bag{},
		partner: map[syntax.Node]syntax.Node{}, anywhere: map[syntax.Node]syntax.Node{},
	}
}

// Bag is BagOf, worked out once for a node.
func (p *Pairs) Bag(n syntax.Node) Bag {
	if _, known := p.bags[n]; !known {
		p.bags[n] = BagOf(n)
	}
	return p.bags[n]
}

// InFile is a declaration as the other version of its own file has it, or no node.
func (p *Pairs) InFile(ctx context.Context, declaration syntax.Node) syntax.Node {
	if _, known := p.partner[declaration]; !known {
		p.partner[declaration] = p.findInFile(ctx, declaration)
	}
	return p.partner[declaration]
}

func (p *Pairs) findInFile(ctx context.Context, declaration syntax.Node) syntax.Node {
	side := p.change.SideOf(declaration.Tree())
	if side == nil {
		return syntax.Node{}
	}
	otherRoot := side.Other().Root(ctx)
	if !otherRoot.Valid() || !declaration.Parent().Valid() {
		return otherRoot
	}
	title := fullTitle(declaration)
	namesakes := p.byTitle(otherRoot)[title]
	if len(namesakes) == 1 && len(p.byTitle(declaration.Tree().Root())[title]) == 1 && Title(declaration) != "" {
		return namesakes[0]
	}
	kept := p.byKeptLines(side, declaration, otherRoot)
	if kept.Valid() && (fullTitle(kept) == title || len(namesakes) == 0 && p.byTitle(declaration.Tree().Root())[fullTitle(kept)] == nil) {
		return kept
	}
	var best syntax.Node
	bestLikeness := alikeWithSameTitle
	for _, namesake := range namesakes[:min(len(namesakes), maxCompared)] {
		likeness := p.Bag(declaration).Likeness(p.Bag(namesake))
		if likeness > bestLikeness && len(side.Other().Near(SpanOf(namesake))) > 0 {
			best, bestLikeness = namesake, likeness
		}
	}
	return best
}

func (p *Pairs) byTitle(root syntax.Node) map[string][]syntax.Node {
	if p.titled[root] == nil {
		p.titled[root] = map[string][]syntax.Node{}
		for n := range root.Descendants() {
			if isDeclaration(n) {
				title := fullTitle(n)
				p.titled[root][title] = append(p.titled[root][title], n)
			}
		}
	}
	return p.titled[root]
}

// byKeptLines is the declaration in the other version that holds most of the names on the kept lines of this one.
func (p *Pairs) byKeptLines(side *Side, declaration, otherRoot syntax.Node) syntax.Node {
	starts := lineStarts(otherRoot.Tree().Source)
	votes, total, last := map[syntax.Node]int{}, 0, 0
	var best syntax.Node
	for token := range Tokens(declaration) {
		line := token.Line()
		if line == last || !token.Named() {
			continue
		}
		last = line
		total++
		across := side.Across(line)
		if side.Changed(line) || across > len(starts) {
			continue
		}
		at := otherRoot.Tree().At(starts[across-1] + Column(token))
		for candidate := at; candidate.Valid(); candidate = candidate.Parent() {
			if candidate.IsType() == declaration.IsType() && isDeclaration(candidate) {
				votes[candidate]++
				if votes[candidate] > votes[best] {
					best = candidate
				}
			}
		}
	}
	if 3*votes[best] < total {
		return syntax.Node{}
	}
	return best
}

func lineStarts(text []byte) []int {
	starts := []int{0}
	for i, c := range text {
		if c == '\n' {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// Column is how many bytes stand before a node on its line.
func Column(n syntax.Node) int {
	start := n.Start()
	for start > 0 && n.Tree().Source[start-1] != '\n' {
		start--
	}
	return n.Start() - start
}

// strays are the declarations that only one version of their file has, by language family.
type strays struct {
	mu       sync.Mutex
	byFamily map[string]*strayList
}

type strayList struct {
	all     []stray
	byTitle map[string][]stray
}

// stray holds no node, so that a large change does not keep all its trees.
type stray struct {
	side       *Side
	start, end int
	isType     bool
	isTest     bool
	bag        Bag
}

// Counterpart is a declaration as the other version has it, in any changed file. It is no node for one that is new or gone.
// Code that leaves production for a test, or a test for production, has none.
func (p *Pairs) Counterpart(ctx context.Context, declaration syntax.Node) syntax.Node {
	if _, known := p.anywhere[declaration]; !known {
		p.anywhere[declaration] = p.findAnywhere(ctx, declaration)
	}
	return p.anywhere[declaration]
}

func (p *Pairs) findAnywhere(ctx context.Context, declaration syntax.Node) syntax.Node {
	side := p.change.SideOf(declaration.Tree())
	inFile := p.InFile(ctx, declaration)
	if inFile.Valid() || side == nil || !declaration.Parent().Valid() {
		return inFile
	}
	list := p.change.straysOf(ctx, side.Version.Other(), declaration.Tree().Language)
	bag, isTest := p.Bag(declaration), side.KindAt(declaration) == source.Test
	closest := func(candidates []stray, least float64) (best stray) {
		for _, s := range candidates[:min(len(candidates), maxCompared)] {
			if likeness := bag.Likeness(s.bag); likeness > least && s.isType == declaration.IsType() && s.isTest == isTest {
				best, least = s, likeness
			}
		}
		return best
	}
	best := closest(list.byTitle[Title(declaration)], alikeWithSameTitle)
	if best.side == nil && bag.Size >= leastTokens {
		best = closest(list.all, alikeWithNewTitle)
	}
	return best.node(ctx)
}

func (s stray) node(ctx context.Context) syntax.Node {
	root := s.side.Root(ctx)
	if !root.Valid() {
		return root
	}
	n := root.Tree().At(s.start)
	for n.Valid() && (n.End() < s.end || !isDeclaration(n)) {
		n = n.Parent()
	}
	return n
}

// Has reports whether a function or type of some name stands in one version of the changed files and not in the other.
func (p *Pairs) Has(ctx context.Context, name string, v Version, language syntax.Language) bool {
	return len(p.change.straysOf(ctx, v, language).byTitle[name]) > 0
}

func (c *Change) straysOf(ctx context.Context, v Version, language syntax.Language) *strayList {
	known := &c.strays[v]
	known.mu.Lock()
	defer known.mu.Unlock()
	if list := known.byFamily[family(language)]; list != nil {
		return list
	}
	files, _ := c.LoadFamily(ctx, language) // Err keeps the failure
	list := &strayList{byTitle: map[string][]stray{}}
	for _, f := range files {
		if lines := [2]int{After: f.Additions, Before: f.Deletions}; lines[v] > 0 {
			list.add(ctx, f.Side(v), c.Pairs())
		}
	}
	if known.byFamily == nil {
		known.byFamily = map[string]*strayList{}
	}
	known.byFamily[family(language)] = list
	return list
}

func (l *strayList) add(ctx context.Context, side *Side, pairs *Pairs) {
	for n := range side.Root(ctx).Descendants() {
		if !isDeclaration(n) || len(side.Near(SpanOf(n))) == 0 {
			continue
		}
		// One that was renamed where it stands has a partner, but its name is as new, or as gone, as a stray's.
		partner := pairs.InFile(ctx, n)
		if partner.Valid() && Title(partner) == Title(n) {
			continue
		}
		s := stray{side: side, start: n.Start(), end: n.End(), isType: n.IsType(), isTest: side.KindAt(n) == source.Test}
		if !partner.Valid() {
			s.bag = BagOf(n)
			l.all = append(l.all, s)
		}
		l.byTitle[Title(n)] = append(l.byTitle[Title(n)], s)
	}
}
