--  SPDX-License-Identifier: GPL-2.0
--  Character devices. Extend File with what each open file needs, and make a
--  Node with Linux.Files.Device, or by extending that too.

with Interfaces;
with Linux.Devices;
with Linux.User;
private with Linux.Glue;
private with Linux.Kernel;
private with System;

package Linux.Files with Preelaborate is

   --  Several threads may be in the operations of one file at once
   type File is tagged limited private;
   type File_Access is access File'Class;

   --  If nothing is put, that is the end of the file. The default is EINVAL.
   procedure Read
     (F : in out File; To : in out User.Output; Error : in out Errno);

   --  The process is told how much was taken. The default is EINVAL.
   procedure Write
     (F : in out File; From : in out User.Input; Error : in out Errno);

   --  An ioctl. The buffers have the sizes that its code gives. Argument is
   --  for one that passes a number instead.
   type Request is record
      Kind     : Character;
      Number   : Natural;
      Argument : Interfaces.Unsigned_64;
   end record;

   --  The default is ENOTTY
   procedure Control
     (F     : in out File;
      What  : Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno);

   --  For poll(). The default is both.
   type Readiness is record
      To_Read, To_Write : Boolean;
   end record;
   function Ready (F : in out File) return Readiness;

   --  At the last close, or when the node is removed. Then the file is freed,
   --  and so any work item or other resource in it is removed.
   procedure Release (F : in out File) is null;

   --  False with O_NONBLOCK
   function May_Block (F : File'Class) return Boolean;

   --  A name in /dev
   type Node is abstract tagged limited private;

   --  Allocates the file, unless it fails
   procedure Open
     (N : in out Node; Opened : out File_Access; Error : in out Errno)
   is abstract;

   type Permissions is range 0 .. 8#777#;

   --  It is a misc device, unless it has a major number of its own
   procedure Create
     (N         : in out Node'Class;
      Name      : String;
      Error     : in out Errno;
      Owner     : Devices.Device := Devices.None;
      Mode      : Permissions := 8#600#;
      Own_Major : Boolean := False);

   --  Its owner does this by itself. Files that stay open give ENODEV.
   procedure Remove (N : in out Node'Class);

   --  Call it, in any context, when Ready may have changed
   procedure Wake_Pollers (N : Node'Class);

private

   type File is tagged limited record
      Handle : System.Address;
   end record;

   type Node is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Node_Words);
   end record;

end Linux.Files;
