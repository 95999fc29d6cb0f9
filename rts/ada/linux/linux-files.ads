--  SPDX-License-Identifier: GPL-2.0
--  Character devices. A Node is a name in /dev, and each open() of it gives a
--  File. Extend File with the state of one open file, and override its
--  operations. Then instantiate Linux.Files.Device to get a Node, or extend
--  Node yourself.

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

   --  Serves read(). Putting nothing into To means the end of the file. Unless
   --  it is overridden, it gives EINVAL.
   procedure Read
     (F : in out File; To : in out User.Output; Error : in out Errno);

   --  Serves write(), which returns the number of bytes that were taken from
   --  From. Unless it is overridden, it gives EINVAL.
   procedure Write
     (F : in out File; From : in out User.Input; Error : in out Errno);

   --  An ioctl, with the type and the number from its code. Argument is for an
   --  ioctl that passes a number instead of a buffer.
   type Request is record
      Kind     : Character;
      Number   : Natural;
      Argument : Interfaces.Unsigned_64;
   end record;

   --  Serves ioctl(). From and To have the sizes that the ioctl's code gives.
   --  Unless it is overridden, it gives ENOTTY.
   procedure Control
     (F     : in out File;
      What  : Request;
      From  : in out User.Input;
      To    : in out User.Output;
      Error : in out Errno);

   --  Ready serves poll(). Unless it is overridden, a file is always ready for
   --  both.
   type Readiness is record
      To_Read, To_Write : Boolean;
   end record;
   function Ready (F : in out File) return Readiness;

   --  Is called at the last close, or when the node is removed. The file is
   --  then freed, which removes any work item or other resource in it.
   procedure Release (F : in out File) is null;

   --  Returns False if the file has O_NONBLOCK
   function May_Block (F : File'Class) return Boolean;

   --  A name in /dev
   type Node is abstract tagged limited private;

   --  Serves open(). It must either allocate Opened or set Error.
   procedure Open
     (N : in out Node; Opened : out File_Access; Error : in out Errno)
   is abstract;

   type Permissions is range 0 .. 8#777#;

   --  Makes the name in /dev. It lasts until its owner is unbound or unloaded.
   --  The node is a misc device, unless Own_Major gives it a major number of
   --  its own.
   procedure Create
     (N         : in out Node'Class;
      Name      : String;
      Error     : in out Errno;
      Owner     : Devices.Device := Devices.None;
      Mode      : Permissions := 8#600#;
      Own_Major : Boolean := False);

   --  Removes the node before its owner goes. Files that stay open then give
   --  ENODEV.
   procedure Remove (N : in out Node'Class);

   --  Call this when the result of Ready may have changed. It works in any
   --  context.
   procedure Wake_Pollers (N : Node'Class);

private

   type File is tagged limited record
      Handle : System.Address;
   end record;

   type Node is abstract tagged limited record
      Room : Glue.Room (1 .. Kernel.Node_Words);
   end record;

end Linux.Files;
