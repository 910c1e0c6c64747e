package source

import (
	"slices"
	"strings"
)

func (p filePath) isTest() bool { return p.inTestFolder() || p.hasTestName() }

// inTestFolder leaves out the words that products use too, as in lab_tests/ or league/fixtures/.
func (p filePath) inTestFolder() bool {
	switch {
	case slices.ContainsFunc(p.dirs, isTestFolder):
		return true
	case p.under("fixtures", "acceptance"):
		return !p.language.IsProgram() && p.language != "markup" ||
			p.underTop("fixtures", "acceptance") && !p.isFeature("fixtures", "acceptance")
	}
	return p.underTop("spec") || p.under("spec") && (p.language == Ruby || p.language == JavaScript)
}

func isTestFolder(dir string) bool {
	switch dir {
	case "test", "tests", "__tests__", "e2e", "cypress", "playwright", "testdata", "testutil", "testutils", "__mocks__", "mocks",
		"__e2e__", "__fixtures__", "datafixtures", "testfixtures", "androidtest":
		return true
	}
	rest, found := strings.CutSuffix(strings.TrimSuffix(dir, "s"), "test")
	return found && (strings.HasSuffix(rest, ".") || hasSuffix(strings.TrimRight(rest, "-_"),
		"unit", "integration", "e2e", "functional", "acceptance", "smoke", "system", "api", "ui", "browser", "regression", "contract",
		"load", "perf", "performance", "frontend", "backend", "server", "client", "web"))
}

func (p filePath) hasTestName() bool {
	if !p.language.IsProgram() && p.language != SQL && p.language != "shell" {
		return false
	}
	stem := strings.ToLower(p.stem)
	// These languages keep their tests apart, so LabTest among the models is a model.
	apart := p.under("src") && p.under("main") || p.under("app", "models", "entities", "entity", "domain", "controllers")
	switch p.language {
	case Go:
		return strings.HasSuffix(stem, "_test")
	case Java, Kotlin, CSharp, PHP, "swift", "scala":
		// Spec is left out for most: outside a test folder, ClusterSpec.kt is a specification.
		return !apart && (hasSuffix(p.stem, "Test", "Tests", "TestCase") || p.language == "scala" && strings.HasSuffix(p.stem, "Spec"))
	case Ruby:
		return !apart && (hasSuffix(stem, "_test", "_spec") || strings.HasPrefix(stem, "test_"))
	case Python:
		return strings.HasPrefix(stem, "test_") || strings.HasSuffix(stem, "_test") || stem == "tests" || stem == "conftest"
	}
	return hasSuffix(stem, ".test", ".spec", ".e2e", ".cy", "_test", "_spec", "-test", "-spec", "_tests") ||
		strings.Contains(stem, ".") && isTestFolder(stem[strings.LastIndexByte(stem, '.')+1:]) && hasSuffix(stem, "test", "tests") ||
		strings.HasPrefix(stem, "test_") || stem == "tests" || stem == "test"
}

// isDevelopment is given the kind that the file would have otherwise.
func (p filePath) isDevelopment(kind Kind) bool {
	words := Words(p.stem)
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	stem := strings.Join(words, "")
	switch {
	case p.under("testhelper", "testhelpers", "test_helpers", "test-helpers", "test_utils", "test-utils", "testsupport", "test_support",
		"test-support", "testkit", ".storybook", ".devcontainer", "seeders", "devtools", "dev-tools", "dev_tools"):
		return true
	case slices.Contains([]string{"testhelper", "testhelpers", "testutil", "testutils", "testing"}, stem), hasSuffix(p.stem, ".stories", "Seeder"):
		return true
	case p.liesApart("examples", "example", "demo", "demos", "benches", "benchmarks", "playground", "hack", "dev", "testing"):
		return true
	case kind == Migration:
		return false // a migration that seeds runs in production like any other
	case p.under("seeds", "seed") || has("seed", "seeds"):
		return p.under("db", "database", "prisma", "scripts", "sql", "commands", "cmd") || p.underTop("seeds")
	case kind == Config || p.under("settings", "environments", "config"):
		return p.isDevelopmentSetting(kind, words)
	}
	return p.underTop("scripts", "script", "tools", "bin") &&
		(p.under("dev", "development") || has("dev", "local", "demo", "lint", "bench", "benchmark", "codegen", "fake", "mock"))
}

// liesApart reports whether the file is in a folder of one of these names that is no part of a program's own tree, as com/example is.
func (p filePath) liesApart(names ...string) bool {
	for _, dir := range p.dirs[:min(len(p.dirs), 3)] {
		switch dir {
		case "src", "app", "lib", "internal", "pkg", "main", "java", "kotlin", "com", "org":
			return false
		}
		if slices.Contains(names, dir) {
			return dir == p.dirs[0] && !p.isFeature(dir) || dir == "examples" || dir == "benches"
		}
	}
	return false
}

// isDevelopmentSetting finds settings/dev.py, application-dev.yml, appsettings.Development.json and .env.local.
func (p filePath) isDevelopmentSetting(kind Kind, words []string) bool {
	if strings.HasPrefix(p.name, ".env") || strings.HasPrefix(p.name, "dockerfile.") {
		words = Words(p.name)
	}
	if len(words) == 0 || kind != Config && len(words) > 1 {
		return false
	}
	return slices.Contains([]string{"dev", "development", "local", "test", "testing"}, words[len(words)-1])
}
