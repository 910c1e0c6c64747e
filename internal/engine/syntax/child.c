// The parser process. It is our own binary, started with CHILD_MARKER as its whole environment, and it takes over
// before Go's runtime starts: that keeps its start short and its address space small enough to limit.

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <sys/resource.h>
#include <sys/time.h>
#endif

#include "child.h"

// The Go module of tree-sitter links these in, but cgo cannot reach another module's header.
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
void *ts_parser_new(void);
bool ts_parser_set_language(void *parser, const void *language);
void *ts_parser_parse_string(void *parser, const void *old_tree, const char *text, uint32_t length);
TSNode ts_tree_root_node(const void *tree);
void ts_tree_delete(void *tree);
uint32_t ts_node_descendant_count(TSNode);
uint16_t ts_node_symbol(TSNode);
uint32_t ts_node_start_byte(TSNode);
uint32_t ts_node_end_byte(TSNode);
bool ts_node_is_missing(TSNode);
bool ts_node_has_error(TSNode);
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);

typedef const void *grammar(void);
grammar tree_sitter_go, tree_sitter_python, tree_sitter_javascript, tree_sitter_typescript, tree_sitter_tsx,
	tree_sitter_java, tree_sitter_kotlin, tree_sitter_ruby, tree_sitter_rust, tree_sitter_c_sharp, tree_sitter_php;

// In the order of the Language constants.
static grammar *const grammars[] = {
	NULL, tree_sitter_go, tree_sitter_python, tree_sitter_javascript, tree_sitter_typescript, tree_sitter_tsx,
	tree_sitter_java, tree_sitter_kotlin, tree_sitter_ruby, tree_sitter_rust, tree_sitter_c_sharp, tree_sitter_php,
};

const void *grammar_of(uint32_t language) { return grammars[language](); }

#ifdef _WIN32
// Only the parent's deadline bounds a parse here.
static void confine(void) {
	_setmode(0, _O_BINARY);
	_setmode(1, _O_BINARY);
}
static void allow_time(uint32_t milliseconds) {}
#else
static void out_of_time(int number) { _exit(EXIT_OUT_OF_TIME); }

static void confine(void) {
	setrlimit(RLIMIT_AS, &(struct rlimit){MAX_MEMORY, MAX_MEMORY});
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	// A signal to the whole group asks the parent to finish its work, for which it needs us. We end with our input.
	signal(SIGINT, SIG_IGN);
	signal(SIGTERM, SIG_IGN);
	signal(SIGPROF, out_of_time);
}

// It counts processor time, so a busy machine does not change which files are read, and it outlives the parent.
static void allow_time(uint32_t milliseconds) {
	struct itimerval timer = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
	setitimer(ITIMER_PROF, &timer, NULL);
}
#endif

static void receive(void *into, size_t size) {
	if (fread(into, 1, size, stdin) != size) _exit(0);
}

// flatten lists the nodes in pre-order, and returns how many there are.
static uint32_t flatten(TSNode root, struct record *records, uint32_t room) {
	TSTreeCursor cursor = ts_tree_cursor_new(root);
	uint32_t count = 0, parent = 0;
	while (count < room) {
		TSNode node = ts_tree_cursor_current_node(&cursor);
		records[count++] = (struct record){
			.kind = ts_node_symbol(node),
			.field = ts_tree_cursor_current_field_id(&cursor),
			.flags = (ts_node_is_missing(node) ? FLAG_MISSING : 0) | (ts_node_has_error(node) ? FLAG_HAS_ERROR : 0),
			.start = ts_node_start_byte(node),
			.end = ts_node_end_byte(node),
			.parent = parent,
		};
		if (ts_tree_cursor_goto_first_child(&cursor)) {
			parent = count - 1;
			continue;
		}
		while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
			if (!ts_tree_cursor_goto_parent(&cursor)) goto done;
			parent = records[parent].parent;
		}
	}
done:
	ts_tree_cursor_delete(&cursor);
	return count;
}

static void answer(void *parser) {
	struct request request;
	receive(&request, sizeof request);
	char *text = malloc(request.length + 1);
	if (!text || !ts_parser_set_language(parser, grammar_of(request.language))) abort();
	receive(text, request.length);

	allow_time(request.milliseconds);
	void *tree = ts_parser_parse_string(parser, NULL, text, request.length);
	if (!tree) abort();
	TSNode root = ts_tree_root_node(tree);
	uint32_t room = ts_node_descendant_count(root);
	struct { uint32_t count; struct record records[]; } *reply = malloc(sizeof *reply + room * sizeof(struct record));
	if (!reply) abort();
	reply->count = flatten(root, reply->records, room);
	allow_time(0);

	size_t size = sizeof *reply + reply->count * sizeof(struct record);
	if (fwrite(reply, 1, size, stdout) != size) _exit(0);
	free(reply);
	ts_tree_delete(tree);
	free(text);
}

__attribute__((constructor)) static void serve(void) {
	if (!getenv(CHILD_MARKER)) return;
	confine();
	setvbuf(stdout, NULL, _IONBF, 0);
	void *parser = ts_parser_new();
	for (;;) answer(parser);
}
