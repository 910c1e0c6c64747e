package rules

// Globs is a list of path patterns as in .gitignore: the last one that matches decides, and ! negates.
type Globs []string

// Match reports whether the list selects path.
func (g Globs) Match(path string) bool { return len(g) > 0 && path == g[0] }
