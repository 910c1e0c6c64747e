// Package syntax turns source code into trees. Grammars are C code that can crash or hang on a small file, so they
// run only in child processes, and what comes back is checked.
package syntax

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// Language is a grammar. The zero value is none.
type Language uint8

// The grammars, in the order of the list in child.c.
const (
	Go Language = iota + 1
	Python
	JavaScript
	TypeScript
	TSX
	Java
	Kotlin
	Ruby
	Rust
	CSharp
	PHP
)

var languages = [...]struct {
	name string
	// files are extensions and whole file names, in lower case.
	files string
	roles roleTable
}{
	Go:         {"go", ".go", goRoles},
	Python:     {"python", ".py .pyi .pyw", pythonRoles},
	JavaScript: {"javascript", ".js .jsx .mjs .cjs", scriptRoles},
	TypeScript: {"typescript", ".ts .mts .cts", scriptRoles},
	TSX:        {"typescript", ".tsx", scriptRoles},
	Java:       {"java", ".java", javaRoles},
	Kotlin:     {"kotlin", ".kt .kts", kotlinRoles},
	Ruby:       {"ruby", ".rb .rake .ru .gemspec .jbuilder gemfile rakefile", rubyRoles},
	Rust:       {"rust", ".rs", rustRoles},
	CSharp:     {"csharp", ".cs", csharpRoles},
	PHP:        {"php", ".php", phpRoles},
}

var languageByFile = func() map[string]Language {
	byFile := map[string]Language{}
	for l := Go; l <= PHP; l++ {
		for file := range strings.FieldsSeq(languages[l].files) {
			byFile[file] = l
		}
	}
	return byFile
}()

// LanguageOf tells a file's language by its name.
func LanguageOf(file string) (Language, bool) {
	name := strings.ToLower(path.Base(file))
	if strings.HasSuffix(name, ".blade.php") {
		return 0, false // a template, which is mostly not PHP
	}
	if extension := path.Ext(name); extension != "" {
		name = extension
	}
	l, ok := languageByFile[name]
	return l, ok
}

// Name is the language's key in a rules file. TypeScript and TSX share one.
func (l Language) Name() string { return languages[l].name }

// Names lists the keys of all languages.
func Names() []string {
	var names []string
	for l := Go; l <= PHP; l++ {
		names = append(names, l.Name())
	}
	return slices.Compact(names)
}

// Languages gives the grammars that a key stands for.
func Languages(name string) []Language {
	var found []Language
	for l := Go; l <= PHP; l++ {
		if l.Name() == name {
			found = append(found, l)
		}
	}
	return found
}

// LanguageNamed gives the grammar of a key, in any letter case, or of "tsx".
func LanguageNamed(name string) (Language, bool) {
	if found := Languages(strings.ToLower(name)); len(found) > 0 {
		return found[0], true
	}
	return LanguageOf("." + name)
}

// KindID numbers a kind of node within one language, from 0 to below KindCount.
type KindID uint16

const errorKind = "ERROR"

// KindCount is one more than the highest KindID.
func (l Language) KindCount() int { return len(l.grammar().kinds) }

// KindID gives the number of a named kind.
func (l Language) KindID(name string) (KindID, bool) {
	id, ok := l.grammar().named[name]
	return id, ok
}

// Kinds lists the named kinds.
func (l Language) Kinds() []string { return slices.Sorted(maps.Keys(l.grammar().named)) }

// Fields lists the names under which a node can hold a child.
func (l Language) Fields() []string { return slices.Clone(l.grammar().fields[1:]) }
