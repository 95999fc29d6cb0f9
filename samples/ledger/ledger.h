/* SPDX-License-Identifier: GPL-2.0 */
/* What ledger.ads exports. */
int ledger_post(const char *line);
