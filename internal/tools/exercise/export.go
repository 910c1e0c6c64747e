package exercise

import (
	"fmt"
	"os"
	"path/filepath"
)

// Export writes what a participant may see into a new directory: the ticket, the existing code and a diff for each solution.
func (e *Exercise) Export(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty: name a new directory", dir)
	}
	files := append([]File{{"ticket.md", e.Ticket}}, e.Base...)
	for _, s := range e.Solutions {
		files = append(files, File{s.Name + ".diff", s.Diff()})
	}
	err := os.MkdirAll(dir, 0o755)
	for _, f := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, f.Path), []byte(f.Text), 0o644)
		}
	}
	if err != nil {
		return fmt.Errorf("writing the exercise: %w", err)
	}
	return nil
}
