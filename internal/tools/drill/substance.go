package drill

import (
	"regexp"
	"sync"

	"pr-walkthrough/internal/tools/words"
)

// Verdict says whether an answer makes its point.
type Verdict string

// The verdicts.
const (
	Said    Verdict = "said"
	Missing Verdict = "missing"
	Unsure  Verdict = "unsure"
)

// neutralWords say nothing either way: grammar, plain verbs, and the words of the prompts themselves.
const neutralWords = `a able about above across add address after again against all almost already also always am an and another any anybody anyone
	anyway app application are aren around as at away back balance be because been before being between both but by call can
	cannot case change check clear close code come condition contain control could couldn current customer d data day deploy
	deployment did didn do does doesn doing don done down during each either else end error even ever every existing fail failure
	feature few file find first for from full function further get gets getting give go goes going gone got had happen has hasn
	have haven having he her here high him his hour how however i if in input instead into is isn it its itself just keep kept
	key know last later layer let level limit line live ll local look low m made main make many may me mean method might module
	more most much must my myself name need never new next no nor not now number of off old on once one only option or original
	other our out over own part people per person pick place plan point prevent previous previously process prod production
	project put range rate re reject release remove request result risk roll rollout run s said same say see seen service set she
	ship should shouldn show side since so some somebody someone start state stay step still stop such system t take taken team
	tell test than that the their them then there these they this those though through ticket time timing title to too took tried
	try turn two under until up update upon us use used user using value ve version very via want was wasn watch we week went
	were what when where whether which while who whom why will with within without won would wouldn write written wrote yes yet
	you your`

// vagueWords fit any change, and so say nothing about this one.
const vagueWords = `abnormal accordingly action adequate affect agree alert align alternative amiss anomaly anything approach appropriate approve
	architecture area aspect assume assure bad based basic behave behavior behaviour believe benefit best better break bridge
	broken bug business capability careful catch cause certain challenge choice choose chose ci circumstance clean cleaner
	cleanest cleanup codebase complain complaint complex complicated component comprehensive concern confidence confident
	consensus consequence consider consideration consistent context convention core correct cover coverage critical cross
	dashboard datadog deal decide decision deemed defence defense degradation degrade depend depth describe description design
	detail diff different discuss discussion downstream drive due dunno easier easiest easy edge effective efficient elegant
	enhance enhancement enough ensure enterprise evaluate evaluation everything everywhere exhaustive expect experience
	explanatory explore extensive eye factor feedback feel felt figure fine fingers fit fix flexible flow follow forward
	foundation framework functionality future general goal good graceful grade grafana great green guarantee guard guardrail
	guess handle happy health healthy help holistic hope idea ideal impact implement implementation important improve improvement
	incident indicator industry infrastructure integration integrity intended investigate issue jira kind kpi leverage lgtm like
	likely log logic lot machine maintain major manage manual matter maybe measure mechanism meet mentioned metric minimal
	minimise minimize minor misc mitigate mitigation modern monitor multiple n na natural necessary negative negligible nice none
	normal nothing notice numerous observability obvious odd ok okay ongoing operation operational optimal optimise optimization
	optimize outcome overall overkill paradigm pass pattern performance performant platform polish possible posture potential pr
	practice pretty principle priority problem proper protect protection proven provide qa quality quick react ready real reason
	reasonable refactor refine regression related relevant requirement resilience resilient respond review reviewer rework right
	rigorous robust safe safeguard safer safety sanity scale scenario seamless secure security seem sense sentry several signal
	significant simple simpler simplest situation small smooth solid solution somehow something somewhere sort sound stability
	stable stack staging stakeholder standard straightforward strategy streamline strike strong stuff suggest suite support
	suppose sure tbd technical thing think thorough thought tidy todo tooling track trade tradeoff trivial trouble trust tweak
	typical underlying unexpected unforeseen unit unlikely unusual usual validate validation variety various velocity verify way
	weigh weird well whatever work worry worse worst wrong`

type lexicon struct {
	neutral, vague words.Set
	// praise is the shape of a word that rates a thing and does not name one, such as "gracefully" or "maintainability".
	praise *regexp.Regexp
}

var lexiconOfAnswers = sync.OnceValue(func() lexicon {
	return lexicon{words.NewSet(neutralWords), words.NewSet(vagueWords), regexp.MustCompile(`\w{4}(?:[^hrt]ly|[nc]tly|ous|ful|[ai]ble|ility|ness)$|\w{5}(?:ive|ity)$`)}
})

// substance weighs the words that belong to this change against those that fit any.
func substance(answer string) Verdict {
	l, seen := lexiconOfAnswers(), words.Set{}
	specific, vague := 0, 0
	for _, word := range words.Of(answer) {
		switch {
		case seen.Has(word), l.neutral.Has(word):
		case l.vague.Has(word), l.praise.MatchString(word):
			vague++
		default:
			specific++
		}
		seen[words.Stem(word)] = true
	}
	named := wordsOfAnswers().backing.MatchString(answer)
	switch {
	case specific >= 2 && vague == 0, specific >= 4 && specific > vague, specific == 3 && vague == 1:
		return Said
	case specific == 0, specific < vague && specific < 8, vague > 0 && specific <= max(2, min(vague, 4)) && !named:
		return Missing
	}
	return Unsure
}
