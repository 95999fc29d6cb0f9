/* SPDX-License-Identifier: GPL-2.0 */
/* What orders.ads exports, and what its body imports. */
int crew_obey(const char *word, int length);
void crew_throw_inside(int port);
