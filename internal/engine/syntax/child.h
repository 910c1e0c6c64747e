// What the parent and a parser process say to each other, in the machine's own byte order.

#include <stdint.h>

#define CHILD_MARKER "PR_WALKTHROUGH_PARSER_PROCESS"
#define MAX_MEMORY (768 << 20)
#define EXIT_OUT_OF_TIME 3

#define FLAG_MISSING 1
#define FLAG_HAS_ERROR 2

// A request is followed by the text. The reply is a count and that many records, in pre-order.
struct request { uint32_t language, length, milliseconds; };

// The parent fills in after.
struct record { uint16_t kind; uint8_t field, flags; uint32_t start, end, parent, after; };

const void *grammar_of(uint32_t language);
