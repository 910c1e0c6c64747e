package drill

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxNames is the most files and tests that one set of answers may name. Each test costs a search of the repository.
const maxNames = 200

// Repository is the head of the change.
type Repository interface {
	// Paths lists its files.
	Paths() ([]string, error)
	// Holds reports whether its tests hold text as whole words.
	Holds(text string) (bool, error)
}

// Kind is what a name stands for.
type Kind string

// The kinds of name.
const (
	FileName Kind = "file"
	TestName Kind = "test"
)

// Name is a file or a test that an answer mentions.
type Name struct {
	Kind Kind   `json:"kind"`
	Text string `json:"name"`
}

type nameShapes struct{ address, file, product, test, title, quoted, testPath, preamble *regexp.Regexp }

var shapes = sync.OnceValue(func() nameShapes {
	return nameShapes{
		address: regexp.MustCompile(`\w+://\S+`),
		file: regexp.MustCompile(`[\pL\pN_./@\[\]-]*[\pL\pN_\]]\.(?:go|py|[cm]?[jt]sx?|java|kts?|rb|rs|cs|php|sql|swift|scala|cpp|sh|` +
			`ya?ml|json|toml|md|proto|graphql|prisma|tf|vue|svelte|html|css|feature)\b\(?`),
		product: regexp.MustCompile(`(?i)^(?:node|next|nuxt|vue|react|express|nest|three|d3)\.js$|^(?:res|resp|response|req|request)\.json$`),
		test: regexp.MustCompile(`\b(?:(?:Test|Benchmark|Fuzz)[A-Z_]\w+|test_\w+|test[A-Z]\w+|should_?[A-Z]\w+|` +
			`[A-Z]\w+(?:Tests?|Spec)|\w+_(?:test|spec))\b`),
		title:    regexp.MustCompile(`(?i)\b(?:test|spec)(?: called| named)?:? \(?["“']([^"”'\n]{6,200})["”']|\b(?:it|test)\(["']([^"'\n]{6,200})["']`),
		quoted:   regexp.MustCompile("^\\s*[`\"“]([\\pL][\\pL\\pN_ ,'-]{5,200})[`\"”]|^\\s*(\\pL+(?:_\\w+|[a-z][A-Z]\\w+))(?:\\s|\\.?$)"),
		preamble: regexp.MustCompile(`^\s*(?:$|#|/[/*]|\*|<\?php|"[^"]*"$|\)$|(?:import|from|package|use|using|require|namespace)\b)`),
		testPath: regexp.MustCompile(`(?:^|[/._-])(?:tests?|specs?|__tests__|feature)(?:[/._-]|$)|(?:Tests?|Spec|IT)\.`),
	}
})

func (n Name) isTest() bool { return n.Kind == TestName || shapes().testPath.MatchString(n.Text) }

// findNames knows a test by its shape, or because the answer about the test opens with it.
func findNames(text, testAnswer string) []Name {
	s := shapes()
	var names []Name
	seen := map[string]bool{"": true}
	add := func(kind Kind, text string) {
		if !seen[text] {
			seen[text], names = true, append(names, Name{kind, text})
		}
	}
	text = s.file.ReplaceAllStringFunc(s.address.ReplaceAllString(text, " "), func(file string) string {
		if !strings.HasSuffix(file, "(") && !s.product.MatchString(file) {
			add(FileName, strings.TrimPrefix(strings.TrimLeft(file, "[/"), "./"))
		}
		return " "
	})
	for _, test := range s.test.FindAllString(text, -1) {
		add(TestName, test)
	}
	for _, m := range append(s.title.FindAllStringSubmatch(text, -1), s.quoted.FindAllStringSubmatch(testAnswer, 1)...) {
		add(TestName, m[1]+m[2])
	}
	return names
}

func missingNames(names []Name, repo Repository) ([]Name, error) {
	missing := []Name{}
	if len(names) == 0 {
		return missing, nil
	}
	if len(names) > maxNames {
		return nil, fmt.Errorf("they name %d, and the limit is %d", len(names), maxNames)
	}
	paths, err := repo.Paths()
	if err != nil {
		return nil, err
	}
	for _, n := range names {
		// People shorten a path to its end, and call a test by its file's name without the extension.
		found := slices.ContainsFunc(paths, func(p string) bool {
			if n.Kind == TestName {
				p = strings.TrimSuffix(p, path.Ext(p))
			}
			return p == n.Text || strings.HasSuffix(p, "/"+n.Text)
		})
		if !found && n.Kind == TestName {
			if found, err = repo.Holds(n.Text); err != nil {
				return nil, err
			}
		}
		if !found {
			missing = append(missing, n)
		}
	}
	return missing, nil
}
