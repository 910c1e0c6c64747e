package walkthrough

// MaxWhole is the most files that a draft wants whole, and MaxWholeBytes the largest that is worth reading.
const (
	MaxWhole      = 12
	MaxWholeBytes = 1 << 20
)

// Draft is a walkthrough that may still want some files whole.
type Draft struct{ input Input }

// Prepare finds the candidates in a change.
func Prepare(input Input) *Draft { return &Draft{input} }

// Wants lists the paths whose new content would sharpen the result, most useful first.
func (d *Draft) Wants() []string { return nil }

// Finish builds the walkthrough. whole maps paths to their new content, and may lack any.
func (d *Draft) Finish(_ map[string]string) Walkthrough {
	w := Walkthrough{Files: []File{}, Questions: []Question{}, Closing: []string{}, Warnings: []string{}, Reading: []string{}}
	for _, f := range d.input.Change.Files {
		w.Files = append(w.Files, File{f.Path, f.OldPath, f.Status, f.Additions, f.Deletions})
	}
	return w
}
