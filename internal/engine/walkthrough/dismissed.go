package walkthrough

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
)

// Dismissal takes some of a rule's hits out of its question.
type Dismissal struct {
	// Places come from [Question.Places]. Each covers one hit, so that a later copy of the same line is asked about.
	Places []string
	// All covers every hit.
	All bool
	// Loose lets a place also cover a hit that starts a few lines away, as after the rule was rewritten.
	Loose bool
}

// NearLines is how far apart two ranges may be that count as about the same lines.
const NearLines = 10

// spot is one thing that raised a question: a hit on a line, a file, or the description.
type spot struct {
	place, path string
	// hit is the index of its hit, or -1 for a whole file.
	hit int
}

func placeOf(path string, old bool, text string) string {
	sum := sha256.Sum256([]byte(path + "\n" + string(sideOf(old)) + "\n" + match.Squeeze(text)))
	return hex.EncodeToString(sum[:4])
}

func spotsOf(result match.Result) []spot {
	var spots []spot
	onLines := map[string]bool{}
	for i, hit := range result.Hits {
		switch {
		case hit.File == nil:
			spots = append(spots, spot{placeOf("", false, hit.Values["match"]), "", i})
		case hit.Line > 0 && len(hit.Shown) > 0:
			first := max(slices.IndexFunc(hit.Shown, func(line match.Shown) bool { return line.Number == hit.Line }), 0)
			spots = append(spots, spot{placeOf(hit.File.Path, hit.Old, hit.Shown[first].Text), hit.File.Path, i})
			onLines[hit.File.Path] = true
		}
	}
	for _, f := range result.Files {
		if !onLines[f.Path] {
			spots = append(spots, spot{placeOf(f.Path, false, ""), f.Path, -1})
		}
	}
	return spots
}

func placesOf(result match.Result) []string {
	var places []string
	for _, s := range spotsOf(result) {
		places = append(places, s.place)
	}
	return places
}

// apply returns what is left of a result, and the places that were taken out of it.
func (d Dismissal) apply(result match.Result) (rest match.Result, covered []string) {
	unused := map[string]int{}
	for _, place := range d.Places {
		unused[place]++
	}
	take := func(place string) bool {
		unused[place]--
		return unused[place] >= 0
	}
	spots := spotsOf(result)
	gone := make([]bool, len(spots))
	for i, s := range spots {
		gone[i] = d.All || take(s.place)
	}
	goneHits, goneFiles, keptFiles := map[int]bool{}, map[string]bool{}, map[string]bool{}
	for i, s := range spots {
		if !gone[i] && d.Loose && s.hit >= 0 && s.path != "" {
			gone[i] = slices.ContainsFunc(placesAround(result.Hits[s.hit]), take)
		}
		if gone[i] {
			covered, goneHits[s.hit], goneFiles[s.path] = append(covered, s.place), true, true
		} else {
			keptFiles[s.path] = true
		}
	}
	isGone := func(f *match.File) bool { return goneFiles[f.Path] && !keptFiles[f.Path] }
	rest = result
	rest.Hits, rest.Files = nil, slices.DeleteFunc(slices.Clone(result.Files), isGone)
	for i, hit := range result.Hits {
		// A hit on a whole file speaks for all the files that are left.
		if wholeFile := hit.File != nil && hit.Line == 0; wholeFile && len(rest.Files) > 0 || !wholeFile && !goneHits[i] {
			rest.Hits = append(rest.Hits, hit)
		}
	}
	return rest, covered
}

// placesAround lists the places that a hit would have if it started on another changed line nearby, or were about its file.
func placesAround(hit match.Hit) []string {
	places := []string{placeOf(hit.File.Path, false, "")}
	for _, hunk := range hit.File.Hunks {
		number, op := hunk.NewStart, change.Add
		if hit.Old {
			number, op = hunk.OldStart, change.Remove
		}
		for _, line := range hunk.Lines {
			if number > max(hit.Line, hit.EndLine)+NearLines {
				break
			}
			if line.Op == op && number >= hit.Line-NearLines {
				places = append(places, placeOf(hit.File.Path, hit.Old, line.Text))
			}
			if line.Op == op || line.Op == change.Keep {
				number++
			}
		}
	}
	return places
}

// undismissed takes out of a rule's result what is dismissed, and notes that in covered.
func (r *run) undismissed(id string, result match.Result, covered map[string][]string) match.Result {
	if d, dismissed := r.input.Dismissed[id]; dismissed {
		result, covered[id] = d.apply(result)
	}
	return result
}

// gapPlace stands for a ticket's gap, which is one question whatever lines settle it.
func gapPlace(id string) string { return placeOf("", false, id) }

func (r *run) coversGap(id string, covered map[string][]string) bool {
	d := r.input.Dismissed[id]
	if !d.All && !slices.Contains(d.Places, gapPlace(id)) {
		return false
	}
	covered[id] = []string{gapPlace(id)}
	return true
}
