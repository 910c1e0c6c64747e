package example

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// fitPath makes up a path that meets a case's paths, languages, kinds and path words, or as many of them as it can.
func fitPath(c *rules.Case) string {
	if len(c.Languages) == 0 && len(c.Find) > 0 {
		narrowed := *c
		narrowed.Languages = slices.Sorted(maps.Keys(c.Find))
		c = &narrowed
	}
	if len(c.Paths) == 0 && c.For != nil {
		narrowed := *c
		narrowed.Paths = c.For
		c = &narrowed
	}
	word := ""
	if len(c.PathWords) > 0 {
		word = c.PathWords[0] + "/"
	}
	var candidates []string
	for _, name := range fileNames(c.Languages) {
		for _, folder := range []string{"", "tests/", "migrations/", ".github/workflows/", "vendor/", "generated/", "docs/", "examples/"} {
			candidates = append(candidates, folder+word+name)
		}
	}
	var best string
	bestScore := -1
	for _, candidate := range underGlobs(c.Paths, append(candidates, underGlobs(c.For, candidates)...)) {
		score := 0
		for _, holds := range []bool{
			(len(c.Paths) == 0 || c.Paths.Match(candidate)) && (c.For == nil || c.For.Match(candidate)),
			len(c.Languages) == 0 || slices.Contains(c.Languages, string(source.LanguageOf(candidate))),
			len(c.Kinds) == 0 || c.Kinds[0] == string(source.KindOf(candidate, source.Marks{})),
		} {
			if score *= 2; holds {
				score++
			}
		}
		if score == 0b111 {
			return candidate
		} else if score > bestScore {
			best, bestScore = candidate, score
		}
	}
	return best
}

// fileNames lists a name for each language and kind, those of the first of languages first.
func fileNames(languages []string) []string {
	var names []string
	for extension := range strings.FieldsSeq("ts go js py java kt rb rs cs php sql c swift scala ex sh yaml json toml html css " +
		"proto graphql prisma tf dockerfile properties tsx md lock bin") {
		names = append(names, "example."+extension)
	}
	names = append(names, "package.json", "go.mod", "Cargo.toml", "pom.xml", "Gemfile")
	if len(languages) > 0 {
		if i := slices.IndexFunc(names, func(name string) bool { return string(source.LanguageOf(name)) == languages[0] }); i >= 0 {
			names = append([]string{names[i]}, names...)
		}
	}
	return names
}

// underGlobs moves each candidate to where the first few globs point.
func underGlobs(globs rules.Globs, candidates []string) []string {
	const few = 10
	if len(globs) == 0 {
		return candidates
	}
	braces, class := regexp.MustCompile(`\{([^{},]*)[^{}]*\}`), regexp.MustCompile(`\[(.)[^]]*\]`)
	var moved []string
	for _, glob := range globs[:min(len(globs), few)] {
		if strings.HasPrefix(glob, "!") {
			continue
		}
		glob = class.ReplaceAllString(braces.ReplaceAllString(glob, "$1"), "$1")
		plain := strings.NewReplacer("**/", "", "/**", "/", "**", "", "*", "example", "?", "x", `\`, "").Replace(glob)
		plain = strings.TrimPrefix(strings.TrimPrefix(plain, "./"), "/")
		for _, candidate := range candidates {
			if path.Ext(plain) != "" && !strings.HasSuffix(plain, "/") || source.LanguageOf(plain) != "" {
				moved = append(moved, path.Join(path.Dir(candidate), plain), path.Join(path.Dir(plain), path.Dir(candidate), path.Base(plain)))
			}
			if strings.HasSuffix(glob, "*") && !strings.HasSuffix(glob, "**") {
				moved = append(moved, plain+path.Ext(candidate))
			}
			moved = append(moved, path.Join(plain, candidate))
		}
	}
	return append(moved, candidates...)
}

// beside names the nth other file in the folder and the language of file.
func beside(file string, n int) string {
	return path.Join(path.Dir(file), "other"+strconv.Itoa(n+1)+path.Ext(file))
}
