// Package starter writes a first rules file, fitted to a repository's languages and folders.
package starter

import (
	"cmp"
	_ "embed"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/source"
)

//go:embed starter.yaml
var template string

// File returns the text of a rules file for a repository with these files. As written, it changes no comment.
func File(paths []string) string {
	languages, folders, sensitive, aside := tally{}, map[source.Language]tally{}, tally{}, tally{}
	for _, path := range paths {
		names := strings.Split(path, "/")
		if len(names) > 1 && slices.Contains(strings.Fields("examples example samples scripts tools contrib benchmarks demo"), names[0]) {
			aside[names[0]]++
			continue
		}
		language := source.LanguageOf(path)
		if kind := source.KindOf(path, source.Marks{}); kind != source.Source && kind != source.ViewFile || settingOf(language).pattern == "" {
			continue
		}
		languages[string(language)]++
		if folders[language] == nil {
			folders[language] = tally{}
		}
		if len(names) > 1 {
			folders[language][names[0]]++
		}
		if i := slices.IndexFunc(names[:len(names)-1], isSensitive); i >= 0 {
			sensitive[strings.Join(names[:i+1], "/")]++
		}
	}
	language := source.Language(languages.first(string(source.JavaScript)))
	folder, setting := folders[language].first("src"), settingOf(language)
	names := string(language)
	if language == source.TypeScript || language == source.JavaScript {
		names = "typescript, javascript"
	}
	return strings.NewReplacer(
		"{{aside}}", folderGlob(aside.first("examples")), "{{folder}}", folderGlob(folder), "{{sensitive}}", folderGlob(sensitive.first(folder)),
		"{{languages}}", names, "{{pattern}}", strings.ReplaceAll(setting.pattern, "'", "''"),
		"{{example}}", setting.example, "{{near miss}}", setting.nearMiss,
	).Replace(template)
}

// tally counts files by some name.
type tally map[string]int

// first returns the name with the most files.
func (t tally) first(otherwise string) string {
	if len(t) == 0 {
		return otherwise
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(t)), func(a, b string) int { return cmp.Compare(t[a], t[b]) })
}

func isSensitive(folder string) bool {
	return slices.ContainsFunc(source.Words(folder), func(found string) bool {
		return slices.ContainsFunc(strings.Fields("billing payment ledger invoice checkout auth permission policy security crypto"),
			func(word string) bool { return source.SameWord(found, word) })
	})
}

// folderGlob gives the glob for all in a folder, quoted for YAML.
func folderGlob(folder string) string {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`, "!", `\!`)
	return strconv.Quote(escape.Replace(folder) + "/**")
}

// setting is how a language reads an environment variable.
type setting struct{ pattern, example, nearMiss string }

func settingOf(language source.Language) setting {
	switch language {
	case source.Go:
		return setting{`os\.(Getenv|LookupEnv)\("(?P<name>\w+)"`, `url := os.Getenv("QUEUE_URL")`, `os.Setenv("QUEUE_URL", url)`}
	case source.TypeScript, source.JavaScript:
		return setting{`process\.env\.(?P<name>\w+)`, `const url = process.env.QUEUE_URL`, `const url = config.queueUrl`}
	case source.Python:
		return setting{`os\.(getenv\(|environ\.get\(|environ\[)["'](?P<name>\w+)`, `url = os.environ["QUEUE_URL"]`, `url = settings.QUEUE_URL`}
	case source.Java, source.Kotlin:
		return setting{`System\.getenv\("(?P<name>\w+)"`, `var url = System.getenv("QUEUE_URL");`, `var url = config.getQueueUrl();`}
	case source.Ruby:
		return setting{`ENV(\[|\.fetch\()["'](?P<name>\w+)`, `url = ENV["QUEUE_URL"]`, `url = config.queue_url`}
	case source.Rust:
		return setting{`env::var\("(?P<name>\w+)"`, `let url = env::var("QUEUE_URL")?;`, `let url = config.queue_url();`}
	case source.CSharp:
		return setting{`GetEnvironmentVariable\("(?P<name>\w+)"`, `var url = Environment.GetEnvironmentVariable("QUEUE_URL");`, `var url = settings.QueueUrl;`}
	case source.PHP:
		return setting{`\b(get)?env\(["'](?P<name>\w+)`, `$url = getenv("QUEUE_URL");`, `$url = config("queue.url");`}
	default:
		return setting{}
	}
}
