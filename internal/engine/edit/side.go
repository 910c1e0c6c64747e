package edit

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// Side is one version of a changed file. Its methods count the lines of its Text from 1, as its nodes do.
type Side struct {
	*lookup.File
	Of      *File
	Version Version
	// Whole is false if the text is only the hunks, with one line between them.
	Whole bool

	blocks []Block
	// runs says, for a text that is only the hunks, where each of them stands in the real file.
	runs []run
}

// Span is the lines from First to Last. It is empty, and stands between the two, if Last is First-1.
type Span struct{ First, Last int }

// Empty reports whether the span holds no line.
func (s Span) Empty() bool { return s.Last < s.First }

// SpanOf is the lines of a node.
func SpanOf(n syntax.Node) Span { return Span{n.Line(), n.EndLine()} }

// Block is a run of removed and added lines with no kept line among them. It has a span for each Version.
type Block [2]Span

type run struct{ line, number int }

func newSides(f *File, texts Texts) [2]*Side {
	var (
		blocks []Block
		runs   [2][]run
		parts  [2]strings.Builder
		next   = [2]int{1, 1}
	)
	for _, hunk := range f.Hunks {
		for v, number := range firstNumbers(hunk) {
			if texts.Whole {
				next[v] = number
			} else {
				runs[v] = append(runs[v], run{next[v], number})
			}
		}
		blocks = appendBlocks(blocks, hunk, &next)
		if !texts.Whole {
			parts[After].WriteString(mended(f.Path, hunk.NewText(), hunk.NewStart))
			parts[Before].WriteString(mended(f.Path, hunk.OldText(), hunk.OldStart))
			next[After]++
			next[Before]++
		}
	}
	if !texts.Whole {
		texts.New, texts.Old = parts[After].String(), parts[Before].String()
	}
	side := func(v Version, path, text string) *Side {
		s := &Side{lookup.NewFile(path, f.Kind, []byte(text), f.change.Room), f, v, texts.Whole, blocks, runs[v]}
		if len(s.Text) > 0 {
			f.change.sides.Store(&s.Text[0], s)
		}
		return s
	}
	var sides [2]*Side
	if f.Status != change.Removed {
		sides[After] = side(After, f.Path, texts.New)
	}
	if f.Status != change.Added {
		sides[Before] = side(Before, cmp.Or(f.OldPath, f.Path), texts.Old)
	}
	return sides
}

// mended is one side of a hunk, and one more line. For a parser, that line closes what the hunk leaves open.
func mended(path, text string, start int) string {
	if _, hasGrammar := syntax.LanguageOf(path); !hasGrammar {
		return text + "\n"
	}
	var lines []source.Line
	for line := range strings.Lines(text) {
		lines = append(lines, source.Line{Text: strings.TrimSuffix(line, "\n")})
	}
	source.Scan(source.LanguageOf(path), lines, start <= 1)
	return source.Mend(source.LanguageOf(path), lines)
}

// firstNumbers gives the number of a hunk's first line in each version. A header numbers an empty side by the line before it.
func firstNumbers(hunk change.Hunk) [2]int {
	var has [2]bool
	for _, line := range hunk.Lines {
		has[After] = has[After] || line.Op != change.Remove
		has[Before] = has[Before] || line.Op != change.Add
	}
	numbers := [2]int{After: hunk.NewStart, Before: hunk.OldStart}
	for v := range numbers {
		if !has[v] {
			numbers[v]++
		}
	}
	return numbers
}

// appendBlocks moves next, the coming line of each version, past the hunk.
func appendBlocks(blocks []Block, hunk change.Hunk, next *[2]int) []Block {
	open := false
	for _, line := range hunk.Lines {
		if line.Op != change.Keep && !open {
			blocks = append(blocks, Block{{next[After], next[After] - 1}, {next[Before], next[Before] - 1}})
		}
		open = line.Op != change.Keep
		for v, absent := range [2]change.Op{After: change.Remove, Before: change.Add} {
			if line.Op == absent {
				continue
			}
			if open {
				blocks[len(blocks)-1][v].Last = next[v]
			}
			next[v]++
		}
	}
	return blocks
}

// Other is the file's opposite version, or nil.
func (s *Side) Other() *Side { return s.Of.Side(s.Version.Other()) }

// Number is a line's number in the real file.
func (s *Side) Number(line int) int {
	i := sort.Search(len(s.runs), func(i int) bool { return s.runs[i].line > line }) - 1
	if i < 0 {
		return line
	}
	return s.runs[i].number + line - s.runs[i].line
}

// LineOf is the line of the text that has a number in the real file.
func (s *Side) LineOf(number int) int {
	i := sort.Search(len(s.runs), func(i int) bool { return s.runs[i].number > number }) - 1
	if i < 0 {
		return number
	}
	return s.runs[i].line + number - s.runs[i].number
}

// Near returns the blocks that overlap a span or border on it.
func (s *Side) Near(span Span) []Block {
	from := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i][s.Version].Last+1 >= span.First })
	to := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i][s.Version].First-1 > span.Last })
	return s.blocks[from:max(from, to)]
}

// BlockAt is the block that holds a line. It is false for a line that both versions have.
func (s *Side) BlockAt(line int) (Block, bool) {
	i := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i][s.Version].Last >= line })
	if i == len(s.blocks) || s.blocks[i][s.Version].First > line {
		return Block{}, false
	}
	return s.blocks[i], true
}

// Changed reports whether only this version has the line.
func (s *Side) Changed(line int) bool {
	_, changed := s.BlockAt(line)
	return changed
}

// Touches reports whether a span holds a changed line.
func (s *Side) Touches(span Span) bool {
	return slices.ContainsFunc(s.Near(span), func(b Block) bool {
		own := b[s.Version]
		return !own.Empty() && own.First <= span.Last && span.First <= own.Last
	})
}

// Across is where the other version has a line that the change kept.
func (s *Side) Across(line int) int {
	i := sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i][s.Version].Last >= line }) - 1
	if i < 0 {
		return line
	}
	return line + s.blocks[i][s.Version.Other()].Last - s.blocks[i][s.Version].Last
}

// KindAt is the file's kind, or Test for a node among the tests that Rust keeps in a source file.
func (s *Side) KindAt(n syntax.Node) source.Kind { return KindAt(s.Kind, n) }

// KindAt is Side.KindAt for a node of any file.
func KindAt(kind source.Kind, n syntax.Node) source.Kind {
	if kind != source.Source || !n.Valid() || n.Tree().Language.Name() != "rust" {
		return kind
	}
	if n.Kind() == "attribute_item" && decorated(n).Valid() {
		n = decorated(n)
	}
	for ; n.Valid(); n = n.Parent() {
		if n.Kind() != "mod_item" && n.Kind() != "function_item" {
			continue
		}
		for before := n.PrevSibling(); before.Kind() == "attribute_item"; before = before.PrevSibling() {
			if text := before.Text(); text == "#[cfg(test)]" || strings.HasSuffix(text, "test]") {
				return source.Test
			}
		}
	}
	return kind
}
