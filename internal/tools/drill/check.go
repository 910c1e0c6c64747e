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
	Field   Field   `json:"field"`
	What    string  `json:"what"`
	Verdict Verdict `json:"verdict"`
	// Said is false only if the point is missing.
	Said bool `json:"said"`
	// Advice is set if it is missing.
	Advice string `json:"advice,omitempty"`
}

// Claim is a word of praise and the sentence that holds it.
type Claim struct {
	Word     string `json:"claim"`
	Sentence string `json:"sentence"`
}

type vocabulary struct {
	claim, doubt, sentenceEnd, backing *regexp.Regexp
	// says recognises a point that was made in answer to another prompt.
	says map[Field]*regexp.Regexp
}

var wordsOfAnswers = sync.OnceValue(func() vocabulary {
	words := func(list string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:` + list + `)\b`) }
	return vocabulary{
		claim: words(`(?:thread-|thread )?safe(?:r|ly)?|fast(?:er)?|quicker|(?:well|fully|thoroughly|properly|extensively)[ -](?:tested|covered)|` +
			`secure(?:ly)?|robust|reliable|scalable|scales|efficient|performant|cheaper|simpler|cleaner|harmless|negligible|low[ -]risk|` +
			`no (?:risk|impact)|backwards?[ -]compatible|production[ -]ready|(?:better|improve[sd]) performance|(?:should|will) be fine`),
		doubt:       regexp.MustCompile(`(?i)(?:\bnot|n't|\bnever|\bno longer|\bfails?|\btoo|\bhow)\s+(?:\w+\s+)?$`),
		sentenceEnd: regexp.MustCompile(`([.!?]+)\s+|\n\s*(?:\n|[-*] )`),
		backing:     regexp.MustCompile("\\d|`[^`]+`|\\w_\\w|[a-z][A-Z]|\\w\\(\\)|\\w\\w\\.\\w\\w|\\b[A-Z]{3,} [A-Z]{3,}\\b"),
		says: map[Field]*regexp.Regexp{
			Rejected: words(`rejected|instead of|rather than|alternative|considered|decided against|ruled out`),
			Test:     words(`tests?|specs?`),
			Watch:    words(`watch\w*|monitor\w*|alerts?|dashboards?|metrics?|graphs?|signal|keep an eye|afterwards|after (?:the )?(?:rollout|deploy\w*|release)`),
			Control:  words(`stops?|prevents?|guards?|protects?|unique (?:key|index|constraint)|constraint|locks?|rolls? back|rejects|refuses|only (?:if|when|one)|so (?:that )?the second`),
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
		{Field: Test, What: "which test shows that", Advice: "Name a test that exists, or say what it does and expects."},
		{Field: Watch, What: "what to watch afterwards", Advice: "Name a metric, a log line or a query."},
		{Field: FollowUp, What: "an answer to the follow-up", Advice: "Say what happens, even if it is that the change fails."},
	}}
	for i := range check.Points {
		p := &check.Points[i]
		if p.Field == Test {
			p.Verdict = judgeTest(answers, all, names, missing)
		} else {
			p.Verdict = judge(p.Field, answers, all)
		}
		p.Said = p.Verdict != Missing
		if p.Said {
			p.Advice = ""
		}
	}
	return check, nil
}

// judge looks for a point in its own answer. With no answer, the point may stand in another, or in prose that could be about anything.
func judge(field Field, answers Answers, all string) Verdict {
	if answers[field] != "" {
		return substance(answers[field])
	}
	cue := wordsOfAnswers().says[field]
	if cue != nil && slices.ContainsFunc(sentences(all), func(s string) bool { return cue.MatchString(s) && substance(s) == Said }) {
		return Said
	}
	if substance(answers[Unsorted]) == Said {
		return Unsure
	}
	return Missing
}

// judgeTest takes a test that exists, or words on what one does. A name that the repository lacks counts for nothing.
func judgeTest(answers Answers, all string, names, missing []Name) Verdict {
	if slices.ContainsFunc(names, func(n Name) bool { return n.isTest() && !slices.Contains(missing, n) }) {
		return Said
	}
	if answers[Test] == "" {
		return judge(Test, answers, without(all, missing))
	}
	rest := without(answers[Test], missing)
	verdict := substance(rest)
	if rest != answers[Test] && (verdict == Unsure || len(strings.Fields(rest)) < minDescription) {
		return Missing
	}
	return verdict
}

// minDescription is the fewest words that say what a test does.
const minDescription = 8

func without(text string, names []Name) string {
	for _, n := range names {
		text = strings.ReplaceAll(text, n.Text, "")
	}
	return text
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
		if !wordsOfAnswers().backing.MatchString(without(sentence, missing)) {
			for _, word := range claimsIn(sentence) {
				claims = append(claims, Claim{word, sentence})
			}
		}
	}
	return claims
}
