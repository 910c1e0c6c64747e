package rules

// Dir is where a repository keeps its rules, and FilePath the usual name of the file.
const (
	Dir      = ".github/pr-walkthrough"
	FilePath = Dir + "/rules.yaml"
)

// FilePaths lists the names that a repository's rules file may have. The first that exists counts.
func FilePaths() []string { return []string{FilePath, Dir + "/rules.yml"} }
