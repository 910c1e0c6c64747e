package surface

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// localMount finds the group in a site's own file that mounts its router, or else its function.
func localMount(at *site) *site {
	var ofRouter, ofFunction *site
	for _, g := range at.file.groups {
		switch {
		case g == at || g.target == "" || g.form.Kind != at.form.Kind:
		case g.target == at.on && (g.function == at.function || at.function == "" || strings.Contains(at.on, ".")):
			// A name that is used again means its latest value.
			if ofRouter == nil || g.at < at.at {
				ofRouter = g
			}
		case ofFunction == nil && lastName(g.target) == at.function && g.function != at.function:
			ofFunction = g
		}
	}
	return cmp.Or(ofRouter, ofFunction)
}

// mountKey is what another file can know a site by.
type mountKey struct {
	file         *scanned
	on, function string
}

// outerMount finds the group in another file that mounts a site's router, function or file.
func (v *version) outerMount(at *site) *site {
	key := mountKey{at.file, at.on, at.function}
	if _, known := v.mounts[key]; !known {
		v.mounts[key] = key.mountIn(v.files)
		if v.mounts[key] == nil && v.rest != nil {
			module := moduleOf(at.file.Path)
			v.mounts[key] = key.mountIn(v.rest.mounting(at.file.Path, path.Base(module), at.function, key.globalName()))
		}
	}
	return v.mounts[key]
}

// globalName is set for a router that a whole program shares. It is written @WORD, after a word of the file that mounts it.
func (k mountKey) globalName() string {
	if name, isGlobal := strings.CutPrefix(k.on, "@"); isGlobal {
		return name
	}
	return ""
}

func (k mountKey) mountIn(files []*scanned) *site {
	for _, file := range files {
		if file == k.file || !sameLanguage(file.Path, k.file.Path) {
			continue
		}
		for _, g := range file.groups {
			if g.target != "" && k.isTargetOf(g) {
				return g
			}
		}
	}
	return nil
}

// rareName is the length from which a function's name is taken to stand for one function only.
const rareName = 16

func (k mountKey) isTargetOf(g *site) bool {
	if k.globalName() != "" {
		return g.target == k.on
	}
	module := moduleOf(k.file.Path)
	target, isPath := g.file.pathOf(g.target)
	inModule := strings.Contains(g.target, "::") && strings.Contains(target, "/")
	if !isPath && !inModule && lastName(g.target) == k.function && (len(k.function) >= rareName || path.Dir(g.file.Path) == path.Dir(k.file.Path)) {
		return true
	}
	if !isPath && !strings.Contains(target, "/") {
		return false
	}
	// An index file may pass on the modules of the folders below it.
	if isPath && path.Base(target) == path.Base(module) && strings.HasPrefix(module, path.Dir(target)+"/") {
		return true
	}
	names := []string{module}
	for _, symbol := range appendNew(nil, k.on, k.function) {
		names = append(names, module+"/"+symbol, path.Dir(k.file.Path)+"/"+symbol)
	}
	return slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix("/"+name, "/"+target) })
}

// moduleOf is the path by which a file is imported.
func moduleOf(file string) string {
	module := strings.TrimSuffix(file, path.Ext(file))
	if slices.Contains([]string{"index", "__init__", "mod"}, path.Base(module)) {
		return path.Dir(module)
	}
	return module
}

var (
	nameChain = regexp.MustCompile(`^\w+(?:(?:\.|::)\w+)*`)
	separator = strings.NewReplacer("::", "/", ".", "/")
)

func lastName(code string) string { return path.Base(separator.Replace(nameChain.FindString(code))) }

// pathOf writes what a file mounts as a path, such as shop/orders/views/router. It is false for a name that is not imported.
func (f *scanned) pathOf(target string) (string, bool) {
	if text := snippet.Unquote(target); text != target {
		return f.modulePath(text), true
	}
	if f.imports == nil {
		f.imports = f.readImports()
	}
	chain := separator.Replace(nameChain.FindString(target))
	head, rest, _ := strings.Cut(chain, "/")
	if imported := f.imports[head]; imported != "" {
		return path.Join(imported, rest), true
	}
	return strings.TrimPrefix(strings.TrimPrefix(chain, "crate/"), "super/"), false
}

// modulePath turns a module's name, as an import has it, into the end of a path.
func (f *scanned) modulePath(name string) string {
	if source.LanguageOf(f.Path) == source.Python {
		plain := strings.TrimLeft(name, ".")
		if dots := len(name) - len(plain); dots > 0 {
			return path.Join(path.Dir(f.Path), strings.Repeat("../", dots-1), separator.Replace(plain))
		}
		return separator.Replace(name)
	}
	if source.LanguageOf(name) != "" {
		name = moduleOf(name)
	}
	if strings.HasPrefix(name, ".") {
		return path.Join(path.Dir(f.Path), name)
	}
	return strings.TrimLeft(name, "@~/")
}

var (
	pythonImport = regexp.MustCompile(`(?m)^\s*from ([\w.]+) import (\([^)]*\)|.*)`)
	scriptImport = regexp.MustCompile(`import\s+([^'";]+?)\s+from\s*['"]([^'"]+)|(?:const|let|var)\s+([^=;]+?)\s*=\s*require\(['"]([^'"]+)`)
	importedName = regexp.MustCompile(`(\w+|\*)(?:(?:\s+as\s+|:\s*)(\w+))?`)
)

// readImports maps each imported name to its path.
func (f *scanned) readImports() map[string]string {
	imports := map[string]string{}
	add := func(names, module string, members bool) {
		for _, m := range importedName.FindAllStringSubmatch(names, -1) {
			imported := f.modulePath(module)
			if members {
				imported = path.Join(imported, m[1])
			}
			imports[cmp.Or(m[2], m[1])] = imported
		}
	}
	for _, m := range pythonImport.FindAllStringSubmatch(string(f.Text), -1) {
		add(m[2], m[1], true)
	}
	for _, m := range scriptImport.FindAllStringSubmatch(string(f.Text), -1) {
		whole, members, _ := strings.Cut(m[1]+m[3], "{")
		add(whole, m[2]+m[4], false)
		add(members, m[2]+m[4], true)
	}
	return imports
}

func sameLanguage(a, b string) bool {
	language, parsed := syntax.LanguageOf(b)
	return parsed && edit.SameFamily(a, language)
}
