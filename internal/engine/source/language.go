// Package source reads files as programmers see them: a path's language and kind; a line's code, strings and
// comments; and the statements, blocks and functions that lines form.
//
// It parses no language. A table of marks and the indentation are enough, and they also work on a hunk.
package source

import (
	"path"
	"strings"
	"sync"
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
	case name == "dockerfile" || strings.HasPrefix(name, "dockerfile."):
		return "dockerfile"
	case name == "gemfile" || name == "rakefile":
		return Ruby
	case name == "makefile":
		return "shell"
	case strings.HasPrefix(name, ".env"):
		return "properties"
	}
	return byExtension()[path.Ext(name)]
}

// languages is every language, with its files' extensions.
var languages = []struct {
	name       Language
	extensions string
}{
	{Go, ".go"},
	{TypeScript, ".ts .tsx .mts .cts"},
	{JavaScript, ".js .jsx .mjs .cjs .vue .svelte .astro"},
	{Python, ".py"},
	{Java, ".java .groovy"},
	{Kotlin, ".kt .kts"},
	{Ruby, ".rb .rake .jbuilder"},
	{Rust, ".rs"},
	{CSharp, ".cs"},
	{PHP, ".php"},
	{SQL, ".sql .psql .ddl"},
	{"c", ".c .h .cc .cpp .hpp .m .dart"},
	{"swift", ".swift"},
	{"scala", ".scala"},
	{"elixir", ".ex .exs"},
	{"shell", ".sh .bash .ps1"},
	{"yaml", ".yaml .yml"},
	{"json", ".json .jsonc"},
	{"toml", ".toml"},
	{"markup", ".html .htm .xml .erb .haml .slim .twig .hbs .ejs .cshtml .razor .jsp .tmpl .gohtml .jinja .j2 .liquid .mustache .pug"},
	{"css", ".css .scss .sass .less"},
	{"protobuf", ".proto"},
	{"graphql", ".graphql .gql .graphqls"},
	{"prisma", ".prisma"},
	{"terraform", ".tf .tfvars .hcl"},
	{"dockerfile", ".dockerfile"},
	{"properties", ".properties .env .ini .conf .cfg"},
}

var byExtension = sync.OnceValue(func() map[string]Language {
	found := map[string]Language{}
	for _, language := range languages {
		for extension := range strings.FieldsSeq(language.extensions) {
			found[extension] = language.name
		}
	}
	return found
})

// Languages lists the names of all languages.
func Languages() []string {
	names := make([]string, len(languages))
	for i, language := range languages {
		names[i] = string(language.name)
	}
	return names
}

// IsProgram reports whether the language has statements and functions.
func (l Language) IsProgram() bool {
	switch l {
	case Go, TypeScript, JavaScript, Python, Java, Kotlin, Ruby, Rust, CSharp, PHP, "c", "swift", "scala", "elixir":
		return true
	}
	return false
}
