package rules

import (
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

func (d *decoder) scalar(n *yaml.Node, key string, out reflect.Value) {
	text, ok := d.text(n, key)
	if !ok {
		return
	}
	switch out.Kind() {
	case reflect.Bool:
		word := asWord(text)
		yes := slices.Contains([]string{"true", "yes", "on"}, word)
		if !yes && !slices.Contains([]string{"false", "no", "off"}, word) {
			d.errorf(n, "%s is true or false, not %s", key, quote(text))
		}
		out.SetBool(yes)
	case reflect.Int:
		number, err := strconv.Atoi(strings.TrimSuffix(asWord(text), ".0"))
		if least, greatest := Range(key); err != nil || number < least || number > greatest {
			d.errorf(n, "%s is a whole number from %d to %d, not %s", key, least, greatest, quote(text))
			return
		}
		out.SetInt(int64(number))
	default:
		out.SetString(d.words(n, key, text))
	}
}

// words returns a string as its key wants it, or "" after a mistake.
func (d *decoder) words(n *yaml.Node, key, text string) string {
	switch key {
	case "code", "diff", "description":
		return text
	case "id", "rule", "rules", "enable", "replaces", "overrides":
		word := asWord(text)
		if !isID(word) {
			d.errorf(n, "%s is no id: use up to %d letters, digits, - _ . and /, and write several as a list", quote(text), maxIDBytes)
			return ""
		}
		d.place(word, n)
		return word
	case "link":
		if link := strings.TrimSpace(text); isLink(link) {
			return link
		}
		d.errorf(n, "link is an https address of up to %d letters, digits and plain punctuation, with no user name, not %s", maxLinkBytes, quote(text))
		return ""
	case "differs":
		name := strings.Trim(text, "${} ")
		d.place(name, n)
		return name
	case "path_words":
		return asWord(text)
	}
	if choices := Choices(key); choices != nil {
		word := asWord(text)
		if slices.Contains(choices, word) {
			return word
		}
		d.errorf(n, "%s cannot be %s%s", key, quote(text), d.advise(word, choices))
		return ""
	}
	if len(text) > maxTextBytes {
		d.errorf(n, "%s is %d bytes long, and the limit is %d", key, len(text), maxTextBytes)
		return ""
	}
	if cutByComment(n, key) {
		d.errorf(n, "YAML takes %s for a comment, which cuts %s short: put the whole text in quotes", quote(n.LineComment), key)
		return ""
	}
	if text = strings.TrimSpace(text); strings.Contains(text, "\n") {
		text = strings.Join(strings.Fields(text), " ")
	}
	d.place(text, n)
	return text
}

func asWord(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (d *decoder) place(value string, n *yaml.Node) {
	if !d.trusted && d.places[value] == nil {
		d.places[value] = n
	}
}

func isID(s string) bool {
	return s != "" && len(s) <= maxIDBytes && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz0123456789-_./") == ""
}

// isLink leaves out every character that could end a link in Markdown or HTML, or hide where it leads.
func isLink(s string) bool {
	address, err := url.Parse(s)
	return err == nil && strings.HasPrefix(s, "https://") && address.Hostname() != "" && address.User == nil && len(s) <= maxLinkBytes &&
		strings.Trim(strings.ToLower(s), "abcdefghijklmnopqrstuvwxyz0123456789-._~:/?#@!$&+,;=%()") == ""
}

func isSentence(key string) bool {
	return slices.Contains([]string{"ask", "closing", "follow_up", "fact", "answer"}, key)
}

func inCurlyQuotes(s string) bool {
	return strings.HasPrefix(s, "“") && strings.HasSuffix(s, "”") || strings.HasPrefix(s, "‘") && strings.HasSuffix(s, "’")
}

// cutByComment tells "ask: Does #12 hold?" from a sentence that is followed by a real comment.
func cutByComment(n *yaml.Node, key string) bool {
	comment := strings.TrimSpace(n.LineComment)
	if n.Style != 0 || len(comment) < 2 || strings.TrimRight(n.Value, "?.!？。") != n.Value || !isSentence(key) {
		return false
	}
	return comment[1] != ' ' || strings.HasSuffix(comment, "?")
}

// text returns a scalar as it was typed, whatever type YAML would give it.
func (d *decoder) text(n *yaml.Node, key string) (string, bool) {
	switch {
	case n.Kind == yaml.MappingNode:
		d.errorf(n, `%s takes a value, not keys and values; put text that holds ": " or starts with { in quotes`, key)
	case n.Kind != yaml.ScalarNode:
		d.errorf(n, "%s takes one value, not a list; put text that starts with [ in quotes", key)
	case n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") || n.Tag == "!":
		meant := strings.TrimSpace(n.Tag + " " + n.Value)
		d.errorf(n, "YAML takes a leading ! for a tag: put it in quotes, as %s", quote(meant))
		// Dropping an exception from ignore or skip would silence more than was meant.
		return meant, true
	case n.Style == 0 && inCurlyQuotes(n.Value) && !isSentence(key):
		d.errorf(n, `YAML takes curly quotes for part of the value %s: use ' or "`, quote(n.Value))
	default:
		return n.Value, true
	}
	return "", false
}

// glob returns a path pattern, or "" if it cannot be used.
func (d *decoder) glob(n *yaml.Node, key string) string {
	glob, ok := d.text(n, key)
	if glob = strings.TrimSpace(glob); !ok || d.trusted {
		return glob
	}
	if err := checkGlob(glob); err != nil {
		d.errorf(n, "bad glob %s: %v", quote(glob), err)
		return ""
	}
	d.globs = append(d.globs, placedGlob{glob, n})
	return glob
}
