package mask

import (
	"slices"
	"strings"
	"unicode"

	"pr-walkthrough/internal/engine/lazyregexp"
	"pr-walkthrough/internal/engine/source"
)

// Each list is of words with a space between them.
const (
	credentialWords = "password passwords passwd pass pw pwd pswd passphrase passcode secret secrets token tokens credential credentials cred creds " +
		"apikey auth authorization authenticate login bearer dsn salt pepper pin otp jwt hmac sign signing signer encrypt decrypt cipher fernet " +
		"identified sshpass htpasswd"
	// A key is a credential after one of keyWords, or as the whole name of what is assigned to.
	keyWords = "api access private client license master app admin service account encryption session shared consumer subscription webhook aes"
	// A name that ends in one of measureWords is about a credential, and holds none.
	measureWords = "ttl length len size count timeout expiry expiration expires lifetime age seconds minutes hours days attempts limit " +
		"required enabled type mode method path file name field column error exception at id"
	// The first argument of a call with one of lookupWords is a name.
	lookupWords = "env getenv environ get fetch lookup property config configuration setting settings variable var header param query has " +
		"role roles authority permission permissions granted scope can policy authorize import require from queue flag feature enabled task on emit " +
		"increment incr counter gauge histogram timer timing distribution"
	schemaWords = "table column columns index constraint references foreign field"
	// What is quoted after one of beforeSQLName is a name, also in a program's long string.
	beforeSQLName = "TABLE COLUMN EXISTS UPDATE FROM JOIN INTO"
	// What is assigned to one of nameKeys is a name.
	nameKeys = "name names table column field queue type kind method methods role roles scope permission policy algorithm mode status state " +
		"event action class id level format schema model topic channel " +
		"json yaml xml toml db form mapstructure structs env envconfig"
	keywords = "true false yes no on off none null nil undefined get post put patch delete head options http https tcp udp json xml text " +
		"utf-8 utf8 ascii md5 sha1 sha256 sha512 hs256 rs256 aes des rc4 ecb cbc gcm localhost production staging development test debug " +
		"info warn error disable disabled enabled always never all any r w a rb wb utc asc desc cascade lax strict string"
	// proseWords are found in sentences, and seldom in commands or passphrases.
	proseWords = "a an the to of in for not no is are was be has have with from must cannot could can this that your please failed error " +
		"invalid missing unable unknown unexpected required found already only and or while when"
)

// interpolated is code that a string takes in, without any literal of its own.
const interpolated = `[$#]?\{[$@]?[A-Za-z_](?:[\w.()\[\]>-]|\[:)*\}|\{\{[\w. -]*\}\}|\{\d?\}`

var (
	interpolation    = lazyregexp.New(interpolated + `|^\$[A-Z_]+$`)
	placeholder      = lazyregexp.New(interpolated + `|\B\$[A-Za-z_]+\b|%(?:\(\w+\))?[sdvqwf]|\$\d\b|\\[nrt]|<[\w:]+>`)
	namePattern      = lazyregexp.New(`[A-Za-z_][\w.-]*`)
	wordPattern      = lazyregexp.New(`\$\{\{[^}]*\}\}|\$\{\w+\}|\{\{[^}]*\}\}|[^\s"'` + "`" + `,;()\[\]{}<>=|&\\]+`)
	pathPiece        = lazyregexp.New(`(?:\{[^}]*\}|<[^>]*>|[^/?&=;:#.@])+`)
	guard            = lazyregexp.New(`^(?:(?:has|is|permit|deny)\w+\((?:'[A-Za-z_:.]+',? ?)*\)(?: and | or |$))+$`)
	structTag        = lazyregexp.New(`^(?:(?:json|yaml|xml|toml|bson|db|form|query|mapstructure|binding|validate):"[\w,=. -]*" *)+$`)
	structTags       = lazyregexp.New(`^(?:\w+:"[^"]*"\s*)+$`)
	property         = lazyregexp.New(`^\$\{[\w.-]+(?::[^{}]*)?\}$`)
	sqlType          = lazyregexp.New(`^[A-Za-z ]+\([\d, ]+\)$`)
	contraction      = lazyregexp.New(`^(?:s|t|d|m|re|ve|ll)(?:\s|$)`)
	subscript        = lazyregexp.New(`[\w)\]]\[$`)
	assignment       = lazyregexp.New(`([\w.-]+)["'\]]*(?:\s*:\s*[\w&]+|\s+string)?\s*(?:[:=!]=*|=>)\s*[\[(]?\s*[a-zA-Z@$]{0,2}$`)
	attachedPassword = lazyregexp.New(`^-p\S{6,}$`)
	number           = lazyregexp.New(`^[-+v^~<>=]*\d[\d_.,:/ *-]*(?:[a-zA-Z]{1,3}|%| (?:second|minute|hour|day|week|month|year)s?)?$|^[\d*/, ?-]+$`)
	pathShape        = lazyregexp.New(`^(?:[a-z][\w+.:-]*://|[\^.~@]*/|[\w.{}<>*^-]+/)\S*$|^[\w*-]+(?:\.[\w-]+)*\.(?:com|org|net|io|html?|json|ya?ml|csv|txt|sql|xml|js|ts|py|rb|go|log|png)$`)
	sqlPattern       = lazyregexp.New(`(?i:\bselect\s.+\sfrom\b|\binsert\s+into\b|\bupdate\s+\S+\s+set\b|\bdelete\s+from\b|` +
		`\b(?:alter|create|drop|truncate)\s+(?:unique\s+)?(?:table|index|user|role|view|type|database)\b|\b(?:order|group)\s+by\b|` +
		`^['") ]*(?:where|and|or|set)\s+[\w."]+\s*(?:[=<>]|like\b|in\b|is\b)|^[\w.]+ (?:[=<>]=?|like|in) ['(]?(?:[?:$%#{]|$))|\b(?:SELECT|WHERE|FROM|JOIN|LIMIT|VALUES)\s`)
	sqlValue = lazyregexp.New(`'([^']*)(?:'|$)|\\?"([^"\\]*)\\?"`)
	// technical finds the names with a digit inside that are no secrets.
	technical = lazyregexp.New(`(?i)oauth[12]|base(?:32|64)|sha-?\d+|md5|utf-?\d+|u?int\d+|float\d+|[hre]s\d{3}|aes-?\d+|x509|i18n|l10n|k8s|e2e|ec2|s3|log4j|psycopg2|` +
		`argon2|pbkdf2|ipv[46]|http2|2fa|(?:\b|_)v\d+(?:(?:alpha|beta)\d)?|(?:amd|arm|x86_)64|sqlite3|python3|boto3|urllib3|uuid\d|varchar\d*`)
)

func isIn(word, list string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if candidate == word {
			return true
		}
	}
	return false
}

func hasWord(name, list string) bool {
	return slices.ContainsFunc(source.Words(name), func(word string) bool { return isIn(word, list) })
}

// isCredential reports whether a name is that of a password, key or token, or of what takes one.
func isCredential(name string) bool {
	words := source.Words(name)
	if len(words) == 0 || len(words) > 1 && isIn(words[len(words)-1], measureWords) {
		return false
	}
	for i, word := range words {
		isKey := word == "key" && (i > 0 && isIn(words[i-1], keyWords) || i == len(words)-1 && name == strings.ToUpper(name))
		if isKey || isIn(word, credentialWords) || strings.Contains(word, "passw") || strings.HasSuffix(word, "secret") || strings.HasSuffix(word, "token") {
			return true
		}
	}
	return false
}

// SpeaksOfCredential reports whether any name in a text is that of a credential.
func SpeaksOfCredential(text string) bool {
	return slices.ContainsFunc(namePattern().FindAllString(text, -1), isCredential)
}

// assignee is the name that is assigned, or compared with, whatever follows before. It may be empty.
func assignee(before string) string {
	if found := assignment().FindStringSubmatch(before); found != nil {
		return found[1]
	}
	return ""
}

// lastName is the name that text ends in, without what qualifies it. It may be empty.
func lastName(text string) string {
	return text[len(strings.TrimRightFunc(text, func(r rune) bool { return isAlphanumeric(r) || r == '_' })):]
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isKeyword(text string) bool { return isIn(strings.ToLower(text), keywords) }

// isNumber takes a version, a duration, an address and a schedule too, but no run of digits as long as a card's.
func isNumber(text string) bool {
	const longest = 14
	tooLong := func(run string) bool { return len(run) > longest }
	whole, _, _ := strings.Cut(text, ".")
	return number().MatchString(text) && !slices.ContainsFunc(strings.FieldsFunc(whole, func(r rune) bool { return !unicode.IsDigit(r) }), tooLong)
}

func isShortNumber(text string) bool { return len(text) < 4 && isNumber(text) }

func isPath(text string) bool { return pathShape().MatchString(text) }

// withoutMethod turns "GET /orders" into "/orders".
func withoutMethod(text string) string {
	if method, rest, found := strings.Cut(text, " /"); found && isKeyword(method) {
		return "/" + rest
	}
	return text
}

// isRoute is true of the paths that can't be mistaken for a key in Base64.
func isRoute(text string) bool {
	fixed := placeholder().ReplaceAllString(text, "")
	return strings.Contains(text, "://") || fixed == strings.ToLower(fixed)
}

// isReference finds $NAME, ${NAME} and {{ name }}.
func isReference(word string) bool {
	return strings.HasSuffix(word, "}") || word == "$" || word[0] == '$' && isName(word[1:])
}

// isName reports whether text is spelled as people spell names.
func isName(text string) bool {
	isAddress := strings.Contains(text, "://") || strings.Contains(text, ":") && strings.Contains(text, "@")
	return text != "" && len(text) <= 100 && !isAddress && isWordy(text) &&
		!strings.ContainsFunc(text, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("_.:/@-", r) })
}

// isCompound finds a name that is joined as code joins them, such as order_items or mail.from.
// A hyphen does not count: password managers join words with it.
func isCompound(text string) bool {
	return isName(text) && (strings.ContainsAny(strings.Trim(text, "_."), "_.") || strings.HasSuffix(text, ":"))
}

// isConstant finds a name such as SMTP_HOST.
func isConstant(text string) bool {
	return text == strings.ToUpper(text) && (strings.Contains(text, "_") || isCredential(text)) && isName(text)
}

// isWordy reports whether text is made of words and numbers that stand apart, or of words with one last digit.
func isWordy(text string) bool {
	for piece := range strings.FieldsFuncSeq(technical().ReplaceAllString(text, "-"), func(r rune) bool { return !isAlphanumeric(r) }) {
		letters := strings.TrimRightFunc(piece, unicode.IsDigit)
		switch {
		case isNumber(piece):
		case len(piece)-len(letters) > 1, strings.ContainsFunc(letters, unicode.IsDigit), isJumbled(letters):
			return false
		}
	}
	return true
}

// isJumbled finds letters that make no words: too many in a row, or in very short bits.
func isJumbled(letters string) bool {
	words := source.Words(letters)
	tooLong := func(word string) bool { return len(word) > 24 && word[0] < 0x80 }
	return slices.ContainsFunc(words, tooLong) || len(words) >= 4 && len(letters) < 3*len(words)
}

// isRandom finds a key that stands bare, as on a line of a PEM file.
func isRandom(word string) bool {
	const shortest, fewestChanges = 20, 5
	for run := range strings.FieldsFuncSeq(word, func(r rune) bool { return !isAlphanumeric(r) && r != '+' && r != '/' }) {
		changes := 0
		for i := 1; i < len(run); i++ {
			if isLetter(run[i]) != isLetter(run[i-1]) {
				changes++
			}
		}
		if len(run) >= shortest && changes >= fewestChanges && !isWordy(run) {
			return true
		}
	}
	return false
}

func isProse(text string) bool {
	words := strings.Fields(strings.ToLower(text))
	isOption := func(word string) bool {
		return len(word) > 1 && word[0] == '-' || strings.Contains(word, "=") || word == "|"
	}
	isProseWord := func(word string) bool { return isIn(strings.Trim(word, ".,:!?"), proseWords) }
	isOther := func(word string) bool {
		return isCredential(word) || strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
	}
	return len(words) > 1 && !slices.ContainsFunc(words, isOption) &&
		(slices.ContainsFunc(words, isProseWord) || strings.ContainsAny(text[len(text)-1:], ".:?") || !slices.ContainsFunc(words, isOther))
}
