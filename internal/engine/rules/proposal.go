package rules

// Proposal is what a change's own rules file would do once merged.
type Proposal struct {
	// Path is the file's path in the repository.
	Path string
	Difference
	// Problems are the mistakes in the new file.
	Problems []Problem
}
