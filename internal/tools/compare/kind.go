package compare

// kind is what is known of a kind of failure.
type kind struct {
	// severity is 1 for one that corrupts or leaks in silence, and less for one that shows itself or is often harmless.
	severity float64
	// trigger serves a rule that states none of its own.
	trigger string
}

// otherKind is the row of the rules that name no failure.
const otherKind = "other"

// kindOf takes a team's own kinds for grave ones: the team chose to write them down.
func kindOf(failure string) kind {
	switch failure {
	case "duplicates":
		return kind{1, "The same message or request arrives twice."}
	case "concurrency":
		return kind{1, "Two requests reach the same record at the same moment."}
	case "access":
		return kind{1, "A signed-in caller asks for what belongs to another."}
	case "injection":
		return kind{1, "The input holds a quote or another character that the query gives a meaning."}
	case "money":
		return kind{0.9, "An amount does not divide evenly."}
	case "secrets":
		return kind{0.9, "Someone reads the logs, or guesses many times."}
	case "partial-failure":
		return kind{0.9, "The process dies between two steps."}
	case "ordering":
		return kind{0.9, "Two items tie, or arrive in the other order."}
	case "time":
		return kind{0.8, "It runs near midnight, in another time zone."}
	case "retries":
		return kind{0.7, "A call succeeds, its answer is lost, and it is tried again."}
	case "stale-cache":
		return kind{0.7, "The data changes just after it was cached."}
	case "swallowed-errors":
		return kind{0.6, "A step fails, and the caller carries on."}
	case "empty-input":
		return kind{0.5, "The input is empty, zero or missing."}
	case "compatibility":
		return kind{0.5, "An older client or an older row meets the new code."}
	case "growth":
		return kind{0.4, "The data grows to ten times today's."}
	case "timeouts":
		return kind{0.4, "The other side accepts the call and never answers."}
	case "proof":
		return kind{0.3, "The behaviour breaks, and the tests still pass."}
	case "rollout":
		return kind{0.15, "It is deployed where its setting or dependency is missing."}
	}
	return kind{1, "Not stated by the rule."}
}
