// Package exercise turns a comparison into an interview or training exercise, and holds the ones that we ship.
package exercise

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
)

// Each archive starts with "title:" and "wrong:" lines, and holds ticket.md, debrief.md, the existing code under base/,
// a folder for each candidate, and under acceptance/ a test that only the wrong candidate fails.
//
//go:embed shipped/*.txtar
var shipped embed.FS

// Exercise is a vague ticket and rival solutions to it.
type Exercise struct {
	Name, Title, Ticket string
	// Base is the code that was there before.
	Base      []File
	Solutions []Solution
	// Wrong names the solution that fails Acceptance, and Debrief says why.
	Wrong, Debrief string
	Acceptance     []File
}

// Solution is the files that one candidate adds.
type Solution struct {
	Name  string
	Files []File
}

// File is a path and its text.
type File struct{ Path, Text string }

// Names lists the shipped exercises.
func Names() []string { return []string{"payments", "search", "auth", "pipeline"} }

// Load returns a shipped exercise.
func Load(name string) (Exercise, error) {
	if !slices.Contains(Names(), name) {
		return Exercise{}, fmt.Errorf("there is no exercise %q: choose one of %s", name, strings.Join(Names(), ", "))
	}
	data, err := shipped.ReadFile("shipped/" + name + ".txtar")
	if err != nil {
		return Exercise{}, fmt.Errorf("reading the exercise %s: %w", name, err)
	}
	return Parse(name, data), nil
}

// Parse reads an exercise from its archive.
func Parse(name string, data []byte) Exercise {
	archive := txtar.Parse(data)
	e := Exercise{Name: name}
	for line := range strings.Lines(string(archive.Comment)) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), ": "); key {
		case "title":
			e.Title = value
		case "wrong":
			e.Wrong = value
		}
	}
	for _, f := range archive.Files {
		folder, path, _ := strings.Cut(f.Name, "/")
		file := File{path, string(f.Data)}
		switch folder {
		case "ticket.md":
			e.Ticket = file.Text
		case "debrief.md":
			e.Debrief = file.Text
		case "base":
			e.Base = append(e.Base, file)
		case "acceptance":
			e.Acceptance = append(e.Acceptance, file)
		default:
			if n := len(e.Solutions); n == 0 || e.Solutions[n-1].Name != folder {
				e.Solutions = append(e.Solutions, Solution{Name: folder})
			}
			last := &e.Solutions[len(e.Solutions)-1]
			last.Files = append(last.Files, file)
		}
	}
	return e
}

// Diff writes the solution as a diff that git can apply.
func (s Solution) Diff() string {
	var out strings.Builder
	for _, f := range s.Files {
		fmt.Fprintf(&out, "diff --git a/%[1]s b/%[1]s\nnew file mode 100644\n--- /dev/null\n+++ b/%[1]s\n@@ -0,0 +1,%d @@\n",
			f.Path, strings.Count(f.Text, "\n"))
		for line := range strings.Lines(f.Text) {
			out.WriteString("+" + line)
		}
	}
	return out.String()
}
