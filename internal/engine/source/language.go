// Package source reads files as programmers see them: a path's language and kind; a line's code, strings and
// comments; and the statements, blocks and functions that lines form.
//
// It parses no language. A table of marks and the indentation are enough, and they also work on a hunk.
package source

import (
	"path"
	"strings"
)

// Language is the lower-case name of a language. It is empty for a file in none that is known.
type Language string

// The languages that are treated specially here.
const (
	Go         Language = "go"
	TypeScript Language = "typescript"
	JavaScript Language = "javascript"
	Python     Language = "python"
	Java       Language = "java"
	Kotlin     Language = "kotlin"
	Ruby       Language = "ruby"
	Rust       Language = "rust"
	CSharp     Language = "csharp"
	PHP        Language = "php"
	SQL        Language = "sql"
)

// LanguageOf tells a file's language by its name.
func LanguageOf(file string) Language {
	name := strings.ToLower(path.Base(file))
	switch {
	case name == "dockerfile" || strings.HasPrefix(name, "dockerfile.") || strings.HasSuffix(name, ".dockerfile"):
		return "dockerfile"
	case name == "gemfile" || name == "rakefile":
		return Ruby
	case name == "makefile":
		return "shell"
	case strings.HasPrefix(name, ".env"):
		return "properties"
	}
	return languageOfExtension(path.Ext(name))
}

func languageOfExtension(extension string) Language {
	switch extension {
	case ".go":
		return Go
	case ".ts", ".tsx", ".mts", ".cts":
		return TypeScript
	case ".js", ".jsx", ".mjs", ".cjs", ".vue", ".svelte", ".astro":
		return JavaScript
	case ".py":
		return Python
	case ".java", ".groovy":
		return Java
	case ".kt", ".kts":
		return Kotlin
	case ".rb", ".rake", ".jbuilder":
		return Ruby
	case ".rs":
		return Rust
	case ".cs":
		return CSharp
	case ".php":
		return PHP
	case ".sql", ".psql", ".ddl":
		return SQL
	case ".c", ".h", ".cc", ".cpp", ".hpp", ".m", ".dart":
		return "c"
	case ".swift":
		return "swift"
	case ".scala":
		return "scala"
	case ".ex", ".exs":
		return "elixir"
	case ".sh", ".bash", ".ps1":
		return "shell"
	case ".yaml", ".yml":
		return "yaml"
	case ".json", ".jsonc":
		return "json"
	case ".toml":
		return "toml"
	case ".html", ".htm", ".xml", ".erb", ".haml", ".slim", ".twig", ".hbs", ".ejs", ".cshtml", ".razor", ".jsp",
		".tmpl", ".gohtml", ".jinja", ".j2", ".liquid", ".mustache", ".pug":
		return "markup"
	case ".css", ".scss", ".sass", ".less":
		return "css"
	case ".proto":
		return "protobuf"
	case ".graphql", ".gql", ".graphqls":
		return "graphql"
	case ".prisma":
		return "prisma"
	case ".tf", ".tfvars", ".hcl":
		return "terraform"
	case ".properties", ".env", ".ini", ".conf", ".cfg":
		return "properties"
	}
	return ""
}

// IsProgram reports whether the language has statements and functions.
func (l Language) IsProgram() bool {
	switch l {
	case Go, TypeScript, JavaScript, Python, Java, Kotlin, Ruby, Rust, CSharp, PHP, "c", "swift", "scala", "elixir":
		return true
	}
	return false
}
