package compare_test

import (
	"fmt"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/tools/exercise"
)

// notOurs are the words of Python and of the two standard libraries that the exercises use.
// Go's keywords and SQL's, which are in capitals, are known by other means.
const notOurs = `and as assert class def elif except False finally from in is lambda None not or pass raise self True try while with
	len list max print default range ConnectionError Exception unittest TestCase assertEqual threading Thread Barrier target start join wait
	concurrent futures ThreadPoolExecutor time sleep append execute executemany fetchone fetchall cursor rowcount commit rollback excluded count sum
	string int int64 bool byte error nil true false make new delete crypto rand Read sha256 Sum256 encoding hex base64 RawURLEncoding EncodeToString
	errors New Is fmt Sprintf strings ToLower sync Mutex Lock Unlock Time Now Add After Before Unix Minute Hour testing T Fatal Fatalf d s x`

// renamed gives each name of ours a meaningless one, in code, SQL and comments, and each file too.
func renamed(s exercise.Solution) exercise.Solution {
	names, kept := map[string]string{}, strings.Fields(notOurs)
	rename := func(word string) string {
		if token.IsKeyword(word) || slices.Contains(kept, word) || word == strings.ToUpper(word) && !strings.Contains(word, "_") {
			return word
		}
		if names[word] == "" {
			names[word] = regexp.MustCompile(`^(Test|test_)`).FindString(word) + fmt.Sprint("n", len(names))
		}
		return names[word]
	}
	result := exercise.Solution{Name: s.Name}
	for _, f := range s.Files {
		name := "unit"
		if strings.Contains(f.Path, "test") {
			name += "_test"
		}
		text := regexp.MustCompile(`\b[A-Za-z]\w*`).ReplaceAllStringFunc(f.Text, rename)
		result.Files = append(result.Files, exercise.File{Path: name + path.Ext(f.Path), Text: text})
	}
	return result
}

func TestTheWrongCandidateComesLastWithEveryIdentifierRenamed(t *testing.T) {
	for _, e := range shipped(t) {
		for i := range e.Solutions {
			e.Solutions[i] = renamed(e.Solutions[i])
		}
		t.Run(e.Name, func(t *testing.T) { wantWrongLast(t, &e) })
	}
}
