package source

import (
	"path"
	"slices"
	"strings"
)

// Kind is the part that a file plays in a repository.
type Kind string

// The kinds of file.
const (
	Source    Kind = "source"
	ViewFile  Kind = "view"
	Migration Kind = "migration"
	Test      Kind = "test"
	// Development is code that does not run in production and is no test: seeds, examples, test helpers, developers' scripts and settings.
	Development Kind = "development"
	Config      Kind = "config"
	CI          Kind = "ci"
	Manifest    Kind = "manifest"
	Docs        Kind = "docs"
	Lock        Kind = "lock"
	Vendored    Kind = "vendored"
	Generated   Kind = "generated"
	Other       Kind = "other"
)

// Marks are what is known of a file beyond its path. A nil mark leaves the judgement to the path.
type Marks struct{ Generated, Vendored *bool }

// KindOf tells a file's kind.
func KindOf(file string, marks Marks) Kind {
	p := splitPath(file)
	switch {
	case marked(marks.Vendored, p.isVendored):
		return Vendored
	case p.isLock():
		return Lock
	case marked(marks.Generated, p.isGenerated):
		return Generated
	case p.isManifest():
		return Manifest
	case p.isDocs():
		return Docs
	case p.isCI():
		return CI
	case p.isTest():
		return Test
	}
	kind := p.kindByLanguage()
	if p.isMigration() {
		kind = Migration
	}
	if kind != Other && p.isDevelopment(kind) {
		return Development
	}
	return kind
}

// IsProduction reports whether files of the kind are hand-written code that runs for users.
func (k Kind) IsProduction() bool { return k == Source || k == ViewFile || k == Migration }

func marked(mark *bool, byPath func() bool) bool {
	if mark != nil {
		return *mark
	}
	return byPath()
}

// filePath is a path taken apart. All but path and stem is in lower case.
type filePath struct {
	path      string
	dirs      []string
	name, ext string
	stem      string
	language  Language
}

func splitPath(file string) filePath {
	parts := strings.Split(strings.ToLower(file), "/")
	name, base := parts[len(parts)-1], path.Base(file)
	return filePath{file, parts[:len(parts)-1], name, path.Ext(name), strings.TrimSuffix(base, path.Ext(base)), LanguageOf(file)}
}

func (p filePath) under(names ...string) bool {
	return slices.ContainsFunc(p.dirs, func(dir string) bool { return slices.Contains(names, dir) })
}

func (p filePath) underTop(names ...string) bool {
	return len(p.dirs) > 0 && slices.Contains(names, p.dirs[0])
}

// isFeature reports whether a folder with one of the names is part of a server's code, as in fixtures/views.py or
// controllers/vendor/orders.rb, and so is named after what the product deals in.
func (p filePath) isFeature(names ...string) bool {
	i := slices.IndexFunc(p.dirs, func(dir string) bool { return slices.Contains(names, dir) })
	if i < 0 || !p.language.IsProgram() {
		return false
	}
	next := strings.ToLower(p.stem)
	if i+1 < len(p.dirs) {
		next = p.dirs[i+1]
	}
	return slices.ContainsFunc(p.dirs[:i], isLayer) || isLayer(next)
}

func isLayer(name string) bool {
	switch name {
	case "views", "models", "controllers", "controller", "handlers", "handler", "services", "service", "routes", "urls", "serializers",
		"forms", "admin", "tasks", "jobs", "migrations", "policies", "repository", "features", "domain":
		return true
	}
	return false
}

func (p filePath) isLock() bool {
	return hasSuffix(p.name, ".lock", ".lockfile", ".lockb", "-lock.json", "-lock.yaml", ".lock.json", ".lock.hcl") ||
		slices.Contains([]string{"go.sum", "go.work.sum", "npm-shrinkwrap.json", "package.resolved"}, p.name)
}

func (p filePath) isManifest() bool {
	return slices.Contains([]string{
		"go.mod", "go.work", "package.json", "pyproject.toml", "pipfile", "setup.py", "setup.cfg", "gemfile", "cargo.toml",
		"pom.xml", "composer.json", "gradle.properties", "libs.versions.toml", "directory.packages.props", "pnpm-workspace.yaml",
	}, p.name) || hasSuffix(p.name, ".gradle", ".gradle.kts", ".csproj", ".sqlproj", ".gemspec") ||
		(strings.HasPrefix(p.name, "requirements") || p.under("requirements")) && hasSuffix(p.name, ".txt", ".in")
}

func (p filePath) isDocs() bool {
	if hasSuffix(p.name, ".md", ".mdx", ".markdown", ".rst", ".adoc", ".txt") || p.underTop("docs", "doc", "documentation") && !p.isFeature("docs", "doc", "documentation") {
		return true
	}
	// Deeper down, "docs" beneath a source tree is a feature that handles documents.
	if p.under("docs", "documentation") && !p.isFeature("docs", "documentation") && (!p.language.IsProgram() || !p.under("src", "app", "internal", "lib", "pkg", "server")) {
		return true
	}
	return p.language == "" && hasPrefix(p.name, "license", "licence", "notice", "authors", "readme", "changelog", "copying", "codeowners")
}

func (p filePath) isCI() bool {
	return p.underTop(".circleci", ".buildkite", ".ci", ".woodpecker") || p.underTop(".github") && p.under("workflows", "actions") ||
		slices.Contains([]string{".gitlab-ci.yml", ".travis.yml", ".drone.yml", ".woodpecker.yml", "jenkinsfile", "azure-pipelines.yml"}, p.name)
}

func (p filePath) isMigration() bool {
	if !p.language.IsProgram() && p.language != SQL && p.language != "yaml" && p.ext != ".xml" {
		return false
	}
	return p.under("migrations", "migration", "migrate", "dbscripts", "doctrinemigrations", "flyway", "liquibase") ||
		p.under("versions") && p.language == Python || p.under("changelog") && p.under("db") ||
		p.language == SQL && (hasSuffix(p.name, ".up.sql", ".down.sql") || strings.Contains(p.name, "__"))
}

func (p filePath) kindByLanguage() Kind {
	switch {
	case hasSuffix(p.name, ".jsx", ".tsx", ".vue", ".svelte", ".astro", ".blade.php") || p.language == "css" ||
		p.language == "markup" && p.ext != ".xml":
		return ViewFile
	case p.language == "":
		return Other
	case p.under("locales", "locale", "i18n", "translations", "lang") && (!p.language.IsProgram() || p.language == PHP):
		return Other
	case p.language.IsProgram() && !strings.Contains(p.name, ".config.") && p.name[0] != '.',
		p.language == SQL, p.language == "protobuf", p.language == "graphql", p.language == "prisma":
		return Source
	}
	return Config
}

func hasSuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(s, suffix) })
}

func hasPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}
