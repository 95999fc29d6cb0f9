/* SPDX-License-Identifier: GPL-2.0 */
int sums_add(int a, int b);
