package match

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/source"
)

// hasCodeChange reports whether the file changed in more than its place, layout, comments, imports and names.
func (f *File) hasCodeChange() bool {
	if f.codeChanged == nil {
		has := f.NoPatch || f.side(after).hasCodeChange() || f.side(before).hasCodeChange()
		f.codeChanged = &has
	}
	return *f.codeChanged
}

func (s *side) hasCodeChange() bool {
	for region, r := range s.regions {
		compared := false
		for i := r.First; i <= r.Last; i++ {
			p := place{s, i}
			if !s.info[i].changed || p.line().IsBlank() || s.kindAt(i) != s.file.Kind {
				continue
			}
			if !compared && s.file.Additions > 0 && s.file.Deletions > 0 && s.regionCode(region) == s.other().regionCode(region) {
				break
			}
			compared = true
			if _, found := p.movedFrom(); !found && !p.isImport() && !p.wasRenamed() {
				return true
			}
		}
	}
	return false
}

// isImport finds an import in a file that was there before. In a new file it is part of what is new.
func (p place) isImport() bool {
	if p.file.Status != change.Modified && p.file.Status != change.Renamed {
		return false
	}
	code := p.code()
	word, _, _ := strings.Cut(code, " ")
	return word == "import" || word == "use" && p.file.Language != source.Ruby || word == "from" && strings.Contains(code, " import ") ||
		(word == "using" || word == "namespace") && strings.HasSuffix(code, ";") && !strings.Contains(code, "(")
}

// regionCode is a hash of a region's code that takes no notice of where the lines break.
func (s *side) regionCode(region int) uint64 {
	key := uint64(0)
	for i := s.regions[region].First; i <= s.regions[region].Last; i++ {
		key = extendKey(key, s.lines[i].In(source.Program))
	}
	return key
}

// wasRenamed wants each swap of names to be made on another line too: one alone may be a fix.
func (p place) wasRenamed() bool {
	if p.file.Additions != p.file.Deletions {
		return false
	}
	found := p.swapsFromPartner()
	return found != nil && !slices.ContainsFunc(found, func(s swap) bool { return p.file.subject.renames()[s] < 2 })
}

// maxFunctionLines bounds the changed lines of a file whose functions are looked up.
const maxFunctionLines = 400

// Functions names up to limit functions with telling names in which lines were added, as far as the hunks show them.
func (f *File) Functions(limit int) []string {
	var names []string
	s := f.side(after)
	for i, looked := 0, 0; i < len(s.lines) && len(names) < limit && looked < maxFunctionLines; i++ {
		if !s.info[i].changed || s.lines[i].IsBlank() {
			continue
		}
		looked++
		if function := s.outline().Function(i); isTelling(function.Name) && !slices.Contains(names, function.Name) {
			names, i = append(names, function.Name), max(i, function.Body.Last)
		}
	}
	return names
}

// isTelling is false for a name such as call or __init__, which says less than the file's.
func isTelling(name string) bool { return len(source.Words(name)) > 1 }

// Mentions reports whether a text stands in what can be seen of the file's new version, in any letter case.
func (f *File) Mentions(text string) bool {
	return f.haystack(after).Contains(text)
}
