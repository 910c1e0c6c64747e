package match

import (
	"context"
	"fmt"
	"path"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

const attributesName = ".gitattributes"

// attributes holds the .gitattributes files above the changed files, by their folder with its closing slash.
type attributes map[string]func(path string) (generated, vendored *bool)

func readAttributes(ctx context.Context, tree repo.Tree, files []change.File) (attributes, error) {
	if tree == nil {
		return attributes{}, nil
	}
	var paths []string
	seen := map[string]bool{}
	for _, f := range files {
		for _, folder := range foldersAbove(f.Path) {
			if !seen[folder] {
				seen[folder], paths = true, append(paths, folder+attributesName)
			}
		}
	}
	found, err := tree.Read(ctx, paths)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", attributesName, err)
	}
	a := attributes{}
	for name, file := range found {
		folder, _ := path.Split(name)
		a[folder] = rules.ParseAttributes(file.Content)
	}
	return a, nil
}

// maxFolders is how deep a .gitattributes may lie.
const maxFolders = 50

// foldersAbove gives "", "a/" and "a/b/" for a/b/c.
func foldersAbove(file string) []string {
	folders := []string{""}
	for end := 0; len(folders) <= maxFolders; {
		slash := strings.IndexByte(file[end:], '/')
		if slash < 0 {
			break
		}
		end += slash + 1
		folders = append(folders, file[:end])
	}
	return folders
}

// marks lets the nearest folder's word win, as git does.
func (a attributes) marks(file string) source.Marks {
	var marks source.Marks
	if len(a) == 0 {
		return marks
	}
	for _, folder := range foldersAbove(file) {
		if a[folder] == nil {
			continue
		}
		generated, vendored := a[folder](file[len(folder):])
		if generated != nil {
			marks.Generated = generated
		}
		if vendored != nil {
			marks.Vendored = vendored
		}
	}
	return marks
}
