package change

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// parser reads the files of a diff, and passes over the prose between them.
type parser struct {
	lines
	files    []File
	unlisted int
	// commits holds the text from each mail's or commit's first line to its first file.
	commits []string
}

func (p *parser) parse() error {
	var commit string // the input from the start of a commit whose first file has not come yet
	for !p.done() {
		before, count := p.rest, len(p.files)
		var err error
		switch line := p.next(); {
		case strings.HasPrefix(line, "diff --git "):
			err = p.gitFile(line[len("diff --git "):])
		case strings.HasPrefix(line, "--- ") && p.at("+++ "):
			err = p.plainFile(line[len("--- "):], p.next()[len("+++ "):])
		case strings.HasPrefix(line, "diff --cc ") || strings.HasPrefix(line, "diff --combined "):
			err = fmt.Errorf("line %d: this is a merge's combined diff; compare the merge with one parent, as in git diff MERGE^ MERGE", p.number)
		case strings.HasPrefix(line, "@@ -") && count > 0 && commit == "":
			err = fmt.Errorf("line %d: this hunk follows no file header or hunk; was the diff edited?", p.number)
		case startsCommit(line), p.number == 1 && strings.HasPrefix(line, "From: "):
			commit = before
		case commit == "":
			p.remark(line)
		}
		if err != nil {
			return err
		}
		if commit != "" && len(p.files) > count {
			p.commits, commit = append(p.commits, commit[:len(commit)-len(before)]), ""
		}
	}
	return nil
}

// remark reads what diff -r and git diff --submodule=log say of files whose lines they do not show.
func (p *parser) remark(line string) {
	if strings.HasPrefix(line, "Only in ") && strings.Contains(line, ": ") {
		p.unlisted++
	}
	if rest, ok := strings.CutPrefix(line, "Submodule "); ok {
		if m := submoduleLog().FindStringSubmatch(rest); m != nil {
			p.files = append(p.files, File{Path: m[1], Status: Modified, Binary: true})
		}
	}
	if names, ok := strings.CutPrefix(line, "Binary files "); ok && strings.HasSuffix(names, " differ") {
		if before, after, ok := strings.Cut(strings.TrimSuffix(names, " differ"), " and "); ok && plainPath(before, after) != "" {
			p.files = append(p.files, File{Path: plainPath(before, after), Status: Modified, Binary: true})
		}
	}
}

// gitFile reads one file of git's format, after its first line.
func (p *parser) gitFile(names string) error {
	start := p.number
	f := File{Status: Modified}
	var before, after string
	for header := true; header && !p.done(); {
		mark := p.lines
		switch line := p.next(); {
		case strings.HasPrefix(line, "--- ") && p.at("+++ "):
			before, after = fileName(line[len("--- "):]), fileName(p.next()[len("+++ "):])
			if !p.at("@@ ") {
				return fmt.Errorf("line %d: no hunk follows this file header; was the diff cut short?", p.number)
			}
			header = false
		case !f.readHeader(line):
			p.lines, header = mark, false
		}
	}
	f.Path = cmp.Or(f.Path, samePath(names), samePath(strings.TrimRight(names, " ")), plainPath(before, after), lastPath(names))
	if f.Path == "" {
		return fmt.Errorf("line %d: this header names no file", start)
	}
	submodule := f.Binary
	if err := p.hunks(&f); err != nil {
		return err
	}
	if submodule {
		f.Hunks = nil
	}
	p.files = append(p.files, f)
	return nil
}

// readHeader notes what a line of git's extended header says, and reports whether it is one.
func (f *File) readHeader(line string) bool {
	const submoduleMode = " 160000"
	first, rest, _ := strings.Cut(line, " ")
	second, value, _ := strings.Cut(rest, " ")
	switch {
	case first == "index":
		old, now, _ := strings.Cut(second, "..")
		f.OldBlob, f.Blob = blobID(old), blobID(now)
		f.Binary = f.Binary || strings.HasSuffix(line, submoduleMode)
	case first == "new" && second == "file":
		f.Status, f.Binary = Added, strings.HasSuffix(line, submoduleMode)
	case first == "deleted" && second == "file":
		f.Status, f.Binary = Removed, strings.HasSuffix(line, submoduleMode)
	case first == "rename" && second == "from":
		f.Status, f.OldPath = Renamed, unquote(value)
	case first == "copy" && second == "from":
		f.Status, f.OldPath = Copied, unquote(value)
	case (first == "rename" || first == "copy") && second == "to":
		f.Path = unquote(value)
	case first == "Binary" && second == "files", first == "GIT" && second == "binary":
		f.Binary = true
	default:
		return second == "mode" && (first == "old" || first == "new") ||
			second == "index" && (first == "similarity" || first == "dissimilarity")
	}
	return true
}

// blobID is empty for the zeros that stand for a missing file.
func blobID(id string) string {
	if strings.Trim(id, "0") == "" {
		return ""
	}
	return id
}

// plainFile reads one file of diff -u, after its two header lines.
func (p *parser) plainFile(before, after string) error {
	start := p.number
	before, after = fileName(before), fileName(after)
	f := File{Path: plainPath(before, after), Status: Modified}
	if err := p.hunks(&f); err != nil || len(f.Hunks) == 0 {
		return err
	}
	if f.Path == "" {
		return fmt.Errorf("line %d: this header names no file", start)
	}
	// diff -N names a missing file as if it were there, and empty.
	whole := len(f.Hunks) == 1 && !slices.ContainsFunc(f.Hunks[0].Lines, func(l Line) bool { return l.Op == Keep })
	switch {
	case before == devNull, whole && f.Hunks[0].OldStart == 0:
		f.Status = Added
	case after == devNull, whole && f.Hunks[0].NewStart == 0:
		f.Status = Removed
	}
	p.files = append(p.files, f)
	return nil
}
