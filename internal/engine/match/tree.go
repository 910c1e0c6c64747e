package match

import (
	"context"
	"slices"
	"sort"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/find"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/source"
)

// trees is the change as the find rules and the facts see it.
type trees struct {
	finder *find.Finder
	fileOf map[*edit.File]*File
	editOf map[*File]*edit.File
}

// Finder searches the change's syntax trees and the rest of the head. It reads nothing until it is asked to.
func (s *Subject) Finder() *find.Finder {
	if s.trees.finder != nil {
		return s.trees.finder
	}
	s.trees = trees{fileOf: map[*edit.File]*File{}, editOf: map[*File]*edit.File{}}
	files := make([]*edit.File, len(s.Files))
	for i, f := range s.Files {
		files[i] = &edit.File{File: f.File, Kind: f.Kind, NoteUnread: f.NoteUnread}
		s.trees.fileOf[files[i]], s.trees.editOf[f] = f, files[i]
	}
	edited := edit.New(files, s.readTexts)
	var rest *lookup.Snapshot
	if s.Head != nil {
		rest = lookup.NewSnapshot(s.Head, s.kindOfUntouched, edited.Room)
	}
	s.trees.finder = find.New(edited, rest)
	return s.trees.finder
}

// FileOf is the subject's file for one of the Finder's.
func (s *Subject) FileOf(f *edit.File) *File { return s.trees.fileOf[f] }

func (s *Subject) readTexts(ctx context.Context, wanted []*edit.File) ([]edit.Texts, error) {
	files := make([]*File, len(wanted))
	for i, f := range wanted {
		files[i] = s.FileOf(f)
	}
	texts, err := s.Texts(ctx, files)
	for i, f := range files {
		wanted[i].Kind = f.fullest().Kind
	}
	return texts, err
}

func (s *Subject) kindOfUntouched(path string) source.Kind {
	if s.Ignore.Match(path) {
		return ""
	}
	return source.KindOf(path, s.attributes.marks(path))
}

func (s *Subject) treeQuery(p *plan) find.Query {
	return find.Query{Case: p.Case, Applies: func(file *edit.File) bool {
		f := s.FileOf(file).fullest()
		return p.refusesSort(f) == "" && p.refusesPath(f) == ""
	}}
}

// findInTrees adds the candidates of the plans that have find. Their other conditions are still to be tested.
func (s *search) findInTrees(ctx context.Context) ([]*candidate, error) {
	if len(s.treePlans) == 0 {
		return nil, nil
	}
	queries := make([]find.Query, len(s.treePlans))
	for i, p := range s.treePlans {
		queries[i] = s.subject.treeQuery(p)
	}
	results, err := s.subject.Finder().Run(ctx, queries)
	var candidates []*candidate
	for i, result := range results {
		p := s.treePlans[i]
		s.unchecked[p.slot] = s.unchecked[p.slot] || result.Unchecked
		for _, finding := range result.Findings {
			candidates = append(candidates, s.subject.treeCandidate(p, finding))
		}
	}
	return candidates, err
}

func (s *Subject) treeCandidate(p *plan, finding find.Finding) *candidate {
	b := slices.Clone(p.preamble)
	for name, text := range finding.Values {
		b = append(b, binding{name: name, text: text})
	}
	if finding.Function != "" {
		b = append(b, binding{name: "function", text: finding.Function})
	}
	b = append(b, binding{related: finding.Related})
	at := s.placeOf(finding.Place)
	return &candidate{plan: p, file: at.file, place: at, endLine: finding.EndLine, bindings: b, verdict: verdict{pending: true}}
}

func (s *Subject) placeOf(p find.Place) place {
	side := s.FileOf(p.Side.Of).fullest().side(version(p.Side.Version))
	at := sort.Search(len(side.info), func(i int) bool { return int(side.info[i].number) >= p.Line })
	return place{side, min(at, len(side.info)-1)}
}

// traceTree returns the places where a plan's find matched, or came close.
func (s *Subject) traceTree(ctx context.Context, p *plan) ([]PlaceTrace, error) {
	var places []PlaceTrace
	query := s.treeQuery(p)
	query.Note = func(at find.Place, key, why string) {
		steps := []Step{{key, false, why}}
		if key != "find" {
			steps = []Step{{"find", true, "the patterns match"}, steps[0]}
		}
		if line := s.placeOf(at); len(places) < maxTraced {
			places = append(places, PlaceTrace{line.file.Path, at.Line, line.version == before, line.code(), false, steps})
		}
	}
	results, err := s.Finder().Run(ctx, []find.Query{query})
	if err != nil {
		return nil, err
	}
	// A longer reason comes from deeper in the rule, so that node came closer.
	slices.SortStableFunc(places, func(a, b PlaceTrace) int { return len(b.Steps[0].Detail) - len(a.Steps[0].Detail) })
	for _, finding := range results[0].Findings[:min(len(results[0].Findings), maxTraced)] {
		t := s.tracePlace(ctx, s.treeCandidate(p, finding))
		t.Steps = slices.Insert(t.Steps, 0, Step{"find", true, "the patterns match"})
		places = append(places, t)
	}
	return places, nil
}
