package drill

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Caveat goes with every check.
const Caveat = "This is a check of form. It looks for the parts of a good answer, and can't tell whether they are true."

// Check is what the answers have and lack.
type Check struct {
	Caveat string  `json:"caveat"`
	Points []Point `json:"points"`
	// Claims are those with no number or name behind them.
	Claims []Claim `json:"unbacked_claims"`
	// Missing are the files and tests that the answers name and the repository lacks.
	Missing []Name `json:"missing_names"`
}

// Point is one thing that the answers should say.
type Point struct {
	Field Field  `json:"field"`
	What  string `json:"what"`
	Said  bool   `json:"said"`
	// Advice is set unless it is said.
	Advice string `json:"advice,omitempty"`
}

// Claim is a word of praise and the sentence that holds it.
type Claim struct {
	Word     string `json:"claim"`
	Sentence string `json:"sentence"`
}

type vocabulary struct {
	claim, doubt, evasion, sentenceEnd, backing *regexp.Regexp
	// says recognises a point that was made in answer to another prompt.
	says map[Field]*regexp.Regexp
}

var wordsOfAnswers = sync.OnceValue(func() vocabulary {
	words := func(list string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:` + list + `)\b`) }
	return vocabulary{
		claim: words(`(?:thread-|thread )?safe(?:r|ly)?|fast(?:er)?|quicker|(?:well|fully|thoroughly|properly|extensively)[ -](?:tested|covered)|` +
			`secure(?:ly)?|robust|reliable|scalable|scales|efficient|performant|cheaper|simpler|cleaner|harmless|negligible|low[ -]risk|` +
			`no (?:risk|impact)|backwards?[ -]compatible|production[ -]ready|(?:better|improve[sd]) performance|(?:should|will) be fine`),
		doubt: regexp.MustCompile(`(?i)(?:\bnot|n't|\bnever|\bno longer|\bfails?|\btoo|\bhow)\s+(?:\w+\s+)?$`),
		evasion: regexp.MustCompile(`(?i)^\W*(?:(?:n/?a|todo|tbd|none|no idea|not sure|nothing(?: really| much| special| in particular)?|(?:i )?do(?:n't| not) know)\W*$|` +
			`nothing (?:can|could|will|should|to)\b|(?:there (?:is|are) )?no (?:real |known )?risks?\b|it(?:'s| is| should be| will be) (?:\w+ )?(?:fine|safe|ok)\b[^,;:]{0,40}$)`),
		sentenceEnd: regexp.MustCompile(`([.!?]+)\s+|\n\s*(?:\n|[-*] )`),
		backing:     regexp.MustCompile("\\d|`[^`]+`|\\w_\\w|[a-z][A-Z]|\\w\\(\\)|\\w\\w\\.\\w\\w|\\b[A-Z]{3,} [A-Z]{3,}\\b"),
		says: map[Field]*regexp.Regexp{
			Rejected: words(`rejected|instead of|rather than|alternative|considered|decided against|ruled out`),
			Watch:    words(`watch\w*|monitor\w*|alerts?|dashboards?|metrics?|after (?:the )?(?:rollout|deploy\w*|release)`),
			Control:  words(`stops?|prevents?|guards?|protects?|unique (?:key|index|constraint)|constraint|locks?|rolls? back|rejects`),
			Risk:     words(`(?:could|might|may|can) (?:\w+ ){0,3}(?:wrong|fail|lose|lost|break|leak|race|overlap|twice|both|time out)|risk is|twice|worst case`),
		},
	}
})

// CheckForm checks the answers against the repository that they speak of.
func CheckForm(answers Answers, repo Repository) (Check, error) {
	var texts []string
	for _, f := range []Field{Change, Rejected, Risk, Control, Test, Watch, FollowUp} {
		texts = append(texts, answers[f])
	}
	all := strings.Join(texts, "\n\n")
	names := findNames(all, answers[Test])
	missing, err := missingNames(names, repo)
	if err != nil {
		return Check{}, fmt.Errorf("looking up the files and tests that the answers name: %w", err)
	}
	check := Check{Caveat: Caveat, Claims: unbackedClaims(all, missing), Missing: missing, Points: []Point{
		{Field: Change, What: "what changed", Advice: "Say what the code did before and what it does now."},
		{Field: Rejected, What: "which option was rejected", Advice: "Name another way to do it, and why you didn't."},
		{Field: Risk, What: "what could go wrong", Advice: "Name an input or a timing, and who would notice."},
		{Field: Control, What: "what stops it", Advice: "Name the check, key, lock or limit."},
		{Field: Test, What: "which test shows that", Advice: "Give the name or the file of a test that exists."},
		{Field: Watch, What: "what to watch afterwards", Advice: "Name a metric, a log line or a query."},
		{Field: FollowUp, What: "an answer to the follow-up", Advice: "Say what happens, even if it is that the change fails."},
	}}
	for i := range check.Points {
		p := &check.Points[i]
		if p.Field == Test {
			p.Said = slices.ContainsFunc(names, func(n Name) bool { return n.isTest() && !slices.Contains(missing, n) })
		} else {
			p.Said = said(p.Field, answers[p.Field], all)
		}
		if p.Said {
			p.Advice = ""
		}
	}
	return check, nil
}

// said takes an answer for one unless it is a shrug or mere praise. With no answer, the point may stand in another.
func said(field Field, answer, all string) bool {
	v := wordsOfAnswers()
	if answer == "" {
		return v.says[field] != nil && v.says[field].MatchString(all)
	}
	return slices.ContainsFunc(sentences(answer), func(s string) bool {
		if v.evasion.MatchString(s) {
			return false
		}
		length := len(strings.Fields(s))
		return v.backing.MatchString(s) || length >= 3 && (length >= 12 || len(claimsIn(s)) == 0)
	})
}

func sentences(text string) []string {
	var found []string
	for s := range strings.SplitSeq(wordsOfAnswers().sentenceEnd.ReplaceAllString(text, "$1\x00"), "\x00") {
		if s = strings.Join(strings.Fields(s), " "); s != "" {
			found = append(found, s)
		}
	}
	return found
}

func claimsIn(sentence string) []string {
	v := wordsOfAnswers()
	var found []string
	for _, at := range v.claim.FindAllStringIndex(sentence, -1) {
		word := strings.ToLower(sentence[at[0]:at[1]])
		if !v.doubt.MatchString(sentence[max(0, at[0]-40):at[0]]) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return found
}

// unbackedClaims does not let a name that the repository lacks back a claim.
func unbackedClaims(text string, missing []Name) []Claim {
	claims := []Claim{}
	for _, sentence := range sentences(text) {
		rest := sentence
		for _, n := range missing {
			rest = strings.ReplaceAll(rest, n.Text, "")
		}
		if !wordsOfAnswers().backing.MatchString(rest) {
			for _, word := range claimsIn(sentence) {
				claims = append(claims, Claim{word, sentence})
			}
		}
	}
	return claims
}
