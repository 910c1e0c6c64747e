package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// fenced returns the code blocks of one language on a page.
func fenced(t *testing.T, page, language string) []string {
	t.Helper()
	var blocks []string
	for _, found := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(read(t, page), -1) {
		blocks = append(blocks, found[1])
	}
	return blocks
}

func docPages(t *testing.T) []string {
	t.Helper()
	pages, err := fs.Glob(os.DirFS(root), "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("found the pages %q: %v", pages, err)
	}
	return pages
}

func withoutCodeBlocks(text string) string {
	return regexp.MustCompile("(?ms)^ *````.*?^ *````+$|^ *```.*?^ *```$").ReplaceAllString(text, "")
}

// anchors are the ids that GitHub gives to a page's headings.
func anchors(text string) []string {
	var ids []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(withoutCodeBlocks(text), -1) {
		words := regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		ids = append(ids, strings.ReplaceAll(words, " ", "-"))
	}
	return ids
}

func TestLinksResolve(t *testing.T) {
	link := regexp.MustCompile("`[^`\n]*`|" + `(?:\]\(|src=")([^)":\s]+)[)"]`)
	for _, page := range append(docPages(t), "README.md") {
		for _, found := range link.FindAllStringSubmatch(withoutCodeBlocks(read(t, page)), -1) {
			if found[1] == "" {
				continue // a code span
			}
			name, anchor, _ := strings.Cut(found[1], "#")
			target := page
			if name != "" {
				target = filepath.Join(filepath.Dir(page), name)
			}
			if _, err := os.Stat(filepath.Join(root, target)); err != nil {
				t.Errorf("%s links to %s: %v", page, found[1], err)
			} else if anchor != "" && !slices.Contains(anchors(read(t, target)), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, found[1])
			}
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := read(t, "README.md")
	for _, page := range docPages(t) {
		if !strings.Contains(readme, "]("+page+") |") {
			t.Errorf("the README's table lacks %s", page)
		}
	}
}

func TestTheArchitectureNamesEveryPackage(t *testing.T) {
	page := read(t, "docs/architecture.md")
	folders, err := filepath.Glob(filepath.Join(root, "internal", "*", "*"))
	if err != nil || len(folders) == 0 {
		t.Fatal("found no packages", err)
	}
	for _, folder := range folders {
		name := filepath.Base(folder)
		if filepath.Ext(name) == "" && name != "testdata" && !strings.Contains(page, "`"+name+"`") {
			t.Errorf("docs/architecture.md lacks the package %s", name)
		}
	}
}

func TestCIRunsTheReadmesTestCommand(t *testing.T) {
	command := fenced(t, "README.md", "sh")[1]
	if !strings.HasPrefix(command, "go test ") || !strings.Contains(read(t, ".ci/run"), "\n"+command) {
		t.Errorf("the README's second command is %q, which .ci/run does not run", command)
	}
}
