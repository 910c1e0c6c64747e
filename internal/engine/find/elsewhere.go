package find

import (
	"cmp"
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

// maxRelated is how many of the places that a look-up found are shown.
const maxRelated = 3

// hunt is one look-up under the key elsewhere, with its captures filled in.
type hunt struct {
	*World
	*pattern.Lookup
	captures pattern.Captures
	// text is nil if the look-up has none.
	text *textSearch

	found   int
	related []pattern.Place
}

// Elsewhere implements pattern.World. The places that it returns are lines of the head that the change did not touch.
func (w *World) Elsewhere(l *pattern.Lookup, _ syntax.Node, captures pattern.Captures) ([]pattern.Place, bool, error) {
	h := w.newHunt(l, captures)
	err := h.inChangedFiles()
	if err == nil && !h.holds() && l.ReadsRepository() {
		err = h.inUntouchedFiles()
	}
	if l.Among > 0 {
		holds, err := h.measures(err)
		return nil, holds, err
	}
	if errors.Is(err, ErrUnchecked) && (h.holds() || l.In == "visible") {
		err = nil
	}
	if err != nil || !h.holds() {
		return nil, false, err
	}
	return h.related, true, nil
}

// HoldsInChangedFiles reports whether the changed files are enough for a look-up to hold. It reads no others.
func (w *World) HoldsInChangedFiles(l *pattern.Lookup, captures pattern.Captures) bool {
	h := w.newHunt(l, captures)
	return h.inChangedFiles() == nil && h.holds() // the whole look-up meets any error again
}

func (w *World) newHunt(l *pattern.Lookup, captures pattern.Captures) *hunt {
	h := &hunt{World: w, Lookup: l, captures: captures}
	if l.Text != "" {
		h.text = w.finder.textSearch(pattern.Fill(l.Text, captures))
	}
	return h
}

// measures gives the outcome of a look-up with Among, whose search has ended with err.
func (h *hunt) measures(err error) (bool, error) {
	var sources []string
	if err == nil && !h.holds() {
		sources, err = h.finder.untouched(h.ctx, func(_ string, kind source.Kind) bool { return kind == source.Source })
	}
	if errors.Is(err, ErrUnchecked) {
		return true, nil
	}
	return err == nil && len(sources) < h.Among, err
}

func (h *hunt) holds() bool { return h.found >= max(h.Count, 1) }

func (h *hunt) done() bool { return h.found >= max(h.Count, maxRelated) }

// chooses leaves out tests, prose and what nobody wrote, unless the look-up names paths or kinds.
func (h *hunt) chooses(path string, kind source.Kind) bool {
	language, _ := syntax.LanguageOf(path)
	switch {
	case h.Text == "" && len(h.Find) > 0 && h.Find[language.Name()] == nil:
		return false
	case len(h.Paths) > 0 && !rules.Globs(h.Paths).Match(path):
		return false
	case len(h.Kinds) > 0:
		return slices.Contains(h.Kinds, string(kind))
	}
	return len(h.Paths) > 0 || isCode(kind) || kind == source.Config || kind == source.CI || kind == source.Manifest
}

func (h *hunt) inChangedFiles() error {
	version := edit.After
	if h.In == "base" || h.In == "removed" {
		version = edit.Before
	}
	files, err := h.finder.change.Load(h.ctx, func(f *edit.File) bool {
		if h.In == "file" {
			return h.side != nil && f == h.side.Of
		}
		if version == edit.Before {
			return h.chooses(cmp.Or(f.OldPath, f.Path), f.Kind)
		}
		return h.chooses(f.Path, f.Kind)
	})
	if err != nil {
		return err
	}
	for _, f := range files {
		side := f.Side(version)
		if side == nil || h.done() {
			continue
		}
		if err := h.inFile(side.File, side); err != nil {
			return err
		}
	}
	return nil
}

func (h *hunt) inUntouchedFiles() error {
	if h.Among > 0 {
		return h.countInUntouchedFiles()
	}
	files, err := h.finder.search(h.ctx, searchKey{lookup: h.Lookup, text: h.text}, h.keywords(), h.chooses)
	if err != nil {
		return err
	}
	if h.side != nil {
		files = slices.Clone(files)
		slices.SortStableFunc(files, func(a, b *lookup.File) int {
			return sharedPrefix(b.Path, h.side.Path) - sharedPrefix(a.Path, h.side.Path)
		})
	}
	return h.inFiles(files)
}

// countInUntouchedFiles reads no further than it must: a measure shows no places, so any files will do.
func (h *hunt) countInUntouchedFiles() error {
	for seen := 0; !h.holds(); {
		files, err := h.finder.searchFor(h.ctx, searchKey{lookup: h.Lookup, text: h.text}, h.keywords(), h.chooses, seen+1)
		if err != nil || len(files) == seen {
			return err
		}
		if err := h.inFiles(files[seen:]); err != nil {
			return err
		}
		seen = len(files)
	}
	return nil
}

func (h *hunt) inFiles(files []*lookup.File) error {
	for _, file := range files {
		if h.done() {
			break
		}
		if len(h.files) > maxParsedFiles {
			return ErrUnchecked
		}
		if err := h.inFile(file, nil); err != nil {
			return err
		}
	}
	return nil
}

// keywords are what a file must hold.
func (h *hunt) keywords() *keyword.Keywords {
	if h.text != nil {
		return h.text.keywords
	}
	var options []keyword.Keywords
	for language, rule := range h.Find {
		options = append(options, pattern.Keywords(rule, h.owner.Utils[language]))
	}
	return new(keyword.Any(options...))
}

// inFile counts the places in one file. side is nil for an untouched file.
func (h *hunt) inFile(file *lookup.File, side *edit.Side) error {
	if h.text == nil && len(h.Find) == 0 {
		isEdited := side != nil && side.Of.Additions+side.Of.Deletions > 0
		if (side == nil || h.side == nil || side.Of != h.side.Of) && (h.In != "untouched" || !isEdited) {
			h.found++
		}
		return nil
	}
	var hits []textHit
	if h.text != nil {
		hits = h.text.in(file, &h.finder.scratch)
		if len(hits) == 0 {
			return nil
		}
	}
	language, _ := syntax.LanguageOf(file.Path)
	if rule := h.Find[language.Name()]; rule != nil {
		return h.inTree(file, side, rule, hits)
	}
	for _, hit := range hits {
		h.count(file, side, edit.Span{First: hit.line, Last: hit.line}, hit.excerpt)
	}
	return nil
}

// inTree tries a rule on the nodes around each hit of the text, or without a text on all nodes.
func (h *hunt) inTree(file *lookup.File, side *edit.Side, rule *pattern.Rule, hits []textHit) error {
	language, _ := syntax.LanguageOf(file.Path)
	matcher, err := h.owner.Matcher(rule, language)
	if err != nil || !matcher.MayMatch(file.Words()) {
		return nil // a rule that does not compile was reported when its file was read
	}
	root := side.Root(h.ctx)
	if side == nil {
		tree, err := h.parse(file)
		if err != nil {
			return err
		}
		root = tree.Root()
	}
	if !root.Valid() {
		return nil
	}
	tried := map[syntax.Node]bool{}
	fits := func(n syntax.Node) bool {
		if err != nil || !matcher.Accepts(n) || tried[n] || edit.KindAt(file.Kind, n) != file.Kind && len(h.Kinds) == 0 {
			return false
		}
		tried[n] = true
		var holds bool
		_, holds, err = matcher.Match(n, h.captures, h.World)
		return holds
	}
	if h.text == nil {
		for n := range root.Descendants() {
			if !h.done() && fits(n) {
				excerpt, _, _ := strings.Cut(n.Text(), "\n")
				h.count(file, side, edit.SpanOf(n), excerpt)
			}
		}
	}
	for _, hit := range hits {
		for n := root.Tree().At(hit.offset); n.Valid() && !h.done(); n = n.Parent() {
			if fits(n) {
				h.count(file, side, edit.Span{First: hit.line, Last: hit.line}, hit.excerpt)
				break
			}
		}
	}
	if errors.Is(err, pattern.ErrTooManySteps) {
		return ErrUnchecked
	}
	return err
}

// count takes a place, unless it is the match's own or lies on lines that the look-up does not see.
func (h *hunt) count(file *lookup.File, side *edit.Side, span edit.Span, excerpt string) {
	if side != nil {
		isOwn := side == h.side && span.First <= h.span.Last && h.span.First <= span.Last
		changed := side.Touches(span)
		if isOwn || changed && h.In == "untouched" || !changed && (h.In == "added" || h.In == "removed") {
			return
		}
	}
	h.found++
	if len(h.related) < maxRelated {
		h.related = append(h.related, relatedPlace(file, side, span.First, excerpt)...)
	}
}

// relatedPlace is a line as the head numbers it. It is nothing for a line that the change touched.
func relatedPlace(file *lookup.File, side *edit.Side, line int, excerpt string) []pattern.Place {
	path := file.Path
	if side != nil {
		if side.Changed(line) || side.Version == edit.Before && side.Other() == nil {
			return nil
		}
		if side.Version == edit.Before {
			side, line = side.Other(), side.Across(line)
		}
		path, line = side.Path, side.Number(line)
	}
	return []pattern.Place{{Path: path, Line: line, EndLine: line, Excerpt: excerpt}}
}
