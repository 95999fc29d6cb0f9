% SPDX-License-Identifier: GPL-2.0 %
process Sums = ( ? integer a, b; ! integer total; )
   (| total := (total $ init 100) + a / b
    | assert (total /= 13)
    |);
