package compare

// kind is what is known of a kind of failure.
type kind struct {
	// severity is 1 for one that corrupts or leaks in silence, and less for one that shows itself or is often harmless.
	severity float64
	// trigger serves a rule that states none of its own.
	trigger string
	// words are those in which people speak of it.
	words string
}

// otherKind is the row of the rules that name no failure.
const otherKind = "other"

// kindOf takes a team's own kinds for grave ones: the team chose to write them down.
func kindOf(failure string) kind {
	switch failure {
	case "duplicates":
		return kind{1, "The same message or request arrives twice.", "duplicate twice double again repeated idempotent redelivery once"}
	case "concurrency":
		return kind{1, "Two requests reach the same record at the same moment.", "race overlap concurrent concurrently simultaneous parallel together lock"}
	case "access":
		return kind{1, "A signed-in caller asks for what belongs to another.", "leak permission owner tenant other stranger authorised authorized reuse"}
	case "injection":
		return kind{1, "The input holds a quote or another character that the query gives a meaning.", "inject injection escape quote wildcard"}
	case "money":
		return kind{0.9, "An amount does not divide evenly.", "cent round float remainder"}
	case "secrets":
		return kind{0.9, "Someone reads the logs, or guesses many times.", "guess forge leak random"}
	case "partial-failure":
		return kind{0.9, "The process dies between two steps.", "crash dies halfway partial transaction atomic lost"}
	case "ordering":
		return kind{0.9, "Two items tie, or arrive in the other order.", "order tie skip late page"}
	case "time":
		return kind{0.85, "It runs near midnight, in another time zone.", "zone midnight daylight utc"}
	case "retries":
		return kind{0.8, "A call succeeds, its answer is lost, and it is tried again.", "retry backoff attempts"}
	case "stale-cache":
		return kind{0.8, "The data changes just after it was cached.", "stale cache invalidate expire"}
	case "swallowed-errors":
		return kind{0.7, "A step fails, and the caller carries on.", "silent swallow ignore error"}
	case "empty-input":
		return kind{0.7, "The input is empty, zero or missing.", "empty blank zero null"}
	case "compatibility":
		return kind{0.6, "An older client or an older row meets the new code.", "old migration client deploy"}
	case "growth":
		return kind{0.4, "The data grows to ten times today's.", "large slow memory scale"}
	case "timeouts":
		return kind{0.6, "The other side accepts the call and never answers.", "timeout hang slow deadline"}
	case "proof":
		return kind{0.3, "The behaviour breaks, and the tests still pass.", "test assert"}
	case "rollout":
		return kind{0.3, "It is deployed where its setting or dependency is missing.", "deploy setting rollback"}
	}
	return kind{1, "Not stated by the rule.", failure}
}

// WordsFor returns the words in which people speak of a kind of failure.
func WordsFor(failure string) string { return kindOf(failure).words }
