// SPDX-License-Identifier: GPL-2.0
/*
 * Names what a result was made from. Each part is hashed by SipHash-1-3, for 128 bits, with
 * the digest so far as its key. It guards against chance, since the inputs are the user's own.
 */
#include "host.h"

static uint64_t rotated(uint64_t word, int bits)
{
	return word << bits | word >> (64 - bits);
}

static inline void mix(uint64_t v[4], int rounds)
{
	while (rounds--) {
		v[0] += v[1];
		v[2] += v[3];
		v[1] = rotated(v[1], 13) ^ v[0];
		v[3] = rotated(v[3], 16) ^ v[2];
		v[0] = rotated(v[0], 32) + v[3];
		v[2] += v[1];
		v[1] = rotated(v[1], 17) ^ v[2];
		v[3] = rotated(v[3], 21) ^ v[0];
		v[2] = rotated(v[2], 32);
	}
}

static inline void absorb(uint64_t v[4], uint64_t word)
{
	v[3] ^= word;
	mix(v, 1);
	v[0] ^= word;
}

static void digest_bytes(struct digest *digest, const char *data, size_t size)
{
	uint64_t *key = digest->words, word, last = (uint64_t)size << 56;
	uint64_t v[4] = {
		key[0] ^ 0x736f6d6570736575, key[1] ^ 0x646f72616e646f6d ^ 0xee,
		key[0] ^ 0x6c7967656e657261, key[1] ^ 0x7465646279746573
	};

	for (; size >= sizeof(word); size -= sizeof(word), data += sizeof(word)) {
		memcpy(&word, data, sizeof(word));
		absorb(v, word);
	}
	while (size--)
		last |= (uint64_t)(unsigned char)data[size] << 8 * size;
	absorb(v, last);

	v[2] ^= 0xee;
	for (size_t i = 0; i < ARRAY_SIZE(digest->words); i++) {
		mix(v, 3);
		digest->words[i] = v[0] ^ v[1] ^ v[2] ^ v[3];
		v[1] ^= 0xdd;
	}
}

void digest_text(struct digest *digest, const char *text)
{
	digest_bytes(digest, text, strlen(text));
}

void digest_list(struct digest *digest, struct list list)
{
	digest_text(digest, join(list, "\n"));
}

void digest_file(struct digest *digest, const char *path)
{
	size_t size;
	char *data = read_if_there(path, &size);

	if (!data)
		err(1, "%s", path);
	digest_bytes(digest, data, size);
	free(data);
}

/* The names and contents of the files that match, at any depth. */
void digest_tree(struct digest *digest, const char *folder, const char *wildcard)
{
	struct list matching = names_in(folder, wildcard);
	struct stat status;

	for_each(name, names_in(folder, "*")) {
		const char *path = path_in(folder, name);

		if (stat(path, &status))
			continue;
		if (S_ISDIR(status.st_mode)) {
			digest_tree(digest, path, wildcard);
		} else if (sorted_has(matching, name)) {
			digest_text(digest, name);
			digest_file(digest, path);
		}
	}
}

const char *digest_name(struct digest digest)
{
	return text_of("%016llx%016llx", (unsigned long long)digest.words[0],
		       (unsigned long long)digest.words[1]);
}
