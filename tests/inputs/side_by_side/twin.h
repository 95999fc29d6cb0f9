/* SPDX-License-Identifier: GPL-2.0 */
int c_twin_call(int (*function)(int number));
