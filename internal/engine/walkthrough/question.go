package walkthrough

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

const (
	// maxFileEvidence is how many files a question without a line names as evidence.
	maxFileEvidence = 10
	// maxRelated is how many untouched places a question points to.
	maxRelated = 20
	// maxExcerpt is the longest line of an excerpt, in characters.
	maxExcerpt = 160
)

func ruleQuestion(rule *rules.Rule, result match.Result) Question {
	best := result.Hits[0]
	if best.Line == 0 {
		// The files with most to read come first.
		result.Files = slices.Clone(result.Files)
		slices.SortStableFunc(result.Files, func(a, b *match.File) int { return size(b) - size(a) })
	}
	say := speaker(result)
	return Question{
		Rule: rule.ID, Part: cmp.Or(rule.Part, rules.Safety), FileCount: len(result.Files), Evidence: evidenceOf(result), Related: relatedOf(result),
		Text: say(best.Case.Ask), Fact: say(best.Case.Fact), Answer: say(rule.Answer), FollowUp: say(rule.FollowUp),
		Trigger: say(rule.Trigger), Failure: rule.Failure, Function: code(best.Values["function"]), Weight: best.Weight,
		Fingerprint: fingerprint(rule.ID, result), BuiltIn: rule.Origin.BuiltIn, Link: rule.Link, locked: rule.Locked,
		topic: rule.Topic, invariant: say(rule.Invariant), minor: rule.Minor, replaces: rule.Replaces, mode: rule.Mode,
		files: result.Files, Places: placesOf(result),
	}
}

func size(f *match.File) int { return f.Additions + f.Deletions }

// speaker returns a function that fills a template from the best hit of a result.
func speaker(result match.Result) func(template string) string {
	return func(template string) string {
		return fill(template, func(name string) (string, bool) {
			if value := maskedValue(result.Hits[0], name); value != "" {
				return value, !isLineNumber(name)
			}
			switch name {
			case "count":
				return plaintext.Count(len(result.Files), "file"), false
			case "files":
				return listOf(baseNames(result.Files), len(result.Files)), false
			case "names":
				return namesIn(result.Files), false
			}
			return "", false
		})
	}
}

func baseNames(files []*match.File) []string {
	var names []string
	for _, f := range files[:min(len(files), maxListed)] {
		name := path.Base(f.Path)
		// A name such as index.ts or up.sql says little without its folder.
		if stem, _, _ := strings.Cut(name, "."); slices.Contains(names, name) || isCommonplace(strings.Trim(stem, "_")) {
			name = path.Join(path.Base(path.Dir(f.Path)), name)
		}
		names = append(names, name)
	}
	return names
}

// namesIn names the functions that changed in the first file, or else the files.
func namesIn(files []*match.File) string {
	if len(files) == 0 {
		return ""
	}
	if functions := files[0].Functions(2); len(functions) > 0 {
		return listOf(functions, len(functions))
	}
	names := baseNames(files)
	return listOf(names, len(names))
}

func evidenceOf(result match.Result) []Evidence {
	var evidence []Evidence
	switch best := result.Hits[0]; {
	case best.File == nil:
		evidence = append(evidence, Evidence{Side: New, Excerpt: excerptLine(mask.File{}, best.Values["match"])})
	case best.Line == 0:
		for _, f := range result.Files[:min(len(result.Files), maxFileEvidence)] {
			evidence = append(evidence, Evidence{Path: f.Path, Side: sideOf(f.Status == change.Removed)})
		}
	default:
		for _, hit := range result.Hits {
			if hit.Line > 0 {
				evidence = append(evidence, lineEvidence(hit))
			}
		}
	}
	return evidence
}

func lineEvidence(hit match.Hit) Evidence {
	e := Evidence{
		Path: hit.File.Path, Side: sideOf(hit.Old), Line: hit.Line, EndLine: hit.EndLine, HeadLine: hit.Line,
		Excerpt: excerpt(maskOf(hit.File), hit.Shown), Unmasked: unmasked(hit.Shown), Language: string(hit.File.Language),
	}
	if hit.Old {
		e.HeadLine = hit.File.NewLineNear(hit.Line)
	}
	return e
}

// relatedOf lists what the hits point to, each place once.
func relatedOf(result match.Result) []Evidence {
	related := []Evidence{}
	for _, hit := range result.Hits {
		for _, r := range hit.Related {
			first, last := r.Shown[0].Number, r.Shown[len(r.Shown)-1].Number
			if len(related) < maxRelated && !slices.ContainsFunc(related, func(e Evidence) bool { return e.Path == r.Path && e.Line == first }) {
				related = append(related, Evidence{
					Path: r.Path, Side: New, Line: first, EndLine: last, HeadLine: first,
					Excerpt: excerpt(maskOfPath(r.Path), r.Shown), Language: string(source.LanguageOf(r.Path)),
				})
			}
		}
	}
	return related
}

func sideOf(old bool) Side {
	if old {
		return Old
	}
	return New
}

// excerpt shows lines without their common margin. A line that does not follow the one before starts with an ellipsis.
func excerpt(m mask.File, shown []match.Shown) string {
	margin := maxExcerpt
	for _, line := range shown {
		margin = min(margin, len(line.Text)-len(strings.TrimLeft(line.Text, " \t")))
	}
	lines := make([]string, len(shown))
	for i, line := range shown {
		lines[i] = excerptLine(m, line.Text[margin:])
		if i > 0 && line.Number > shown[i-1].Number+1 {
			lines[i] = "… " + strings.TrimSpace(lines[i])
		}
	}
	return strings.Join(lines, "\n")
}

func excerptLine(m mask.File, text string) string {
	const enough = 4 * maxExcerpt
	if len(text) > enough { // so that padding does not push the code out of sight
		text = strings.Join(strings.Fields(text), " ")
	}
	text = m.Part(text, 0, min(len(text), enough))
	return shorten(printable(strings.TrimRight(strings.ReplaceAll(text, "\t", "  "), " ")), maxExcerpt)
}

func unmasked(shown []match.Shown) string {
	lines := make([]string, len(shown))
	for i, line := range shown {
		lines[i] = plaintext.Clip(line.Text, 4*maxExcerpt)
	}
	return strings.Join(lines, "\n")
}

// fingerprint hashes the lines of the first hits, or the paths where there are no lines, in an order of their own.
func fingerprint(id string, result match.Result) string {
	var parts []string
	for _, hit := range result.Hits[:min(len(result.Hits), match.FirstHits)] {
		for _, line := range hit.Shown {
			parts = append(parts, match.Squeeze(line.Text))
		}
	}
	if len(parts) == 0 {
		for _, f := range result.Files {
			parts = append(parts, f.Path)
		}
	}
	slices.Sort(parts)
	sum := sha256.Sum256([]byte(id + "\n" + strings.Join(parts, "\n")))
	return hex.EncodeToString(sum[:4])
}
