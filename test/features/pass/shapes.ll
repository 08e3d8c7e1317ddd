; Blocks that a careless split would break.
declare void @work(i32)
declare i32 @personality(...)
declare i32 @tail(i32)

define i32 @four(i32 %x, i1 %choice) {
entry:
  br i1 %choice, label %other, label %body
other:
  br label %body
body:
  %p = phi i32 [ 1, %entry ], [ 2, %other ]
  %a = add i32 %x, %p
  %b = add i32 %a, 1
  %c = add i32 %b, 1
  %d = add i32 %c, 1
  ret i32 %d
}

define i32 @six(i32 %x) noinline optnone {
entry:
  br label %loop
loop:
  %p = phi i32 [ %x, %entry ], [ %e, %loop ]
  %a = add i32 %p, 1
  %b = add i32 %a, 1
  %c = add i32 %b, 1
  %d = add i32 %c, 1
  %e = add i32 %d, 1
  %f = icmp slt i32 %e, 100
  br i1 %f, label %loop, label %done
done:
  ret i32 %e
}

define void @allocas() {
entry:
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  %d = alloca i32
  %e = alloca i32
  store i32 0, ptr %e
  ret void
}

define i32 @musttail(i32 %x) {
entry:
  %a = add i32 %x, 1
  %b = add i32 %a, 1
  %c = add i32 %b, 1
  %d = add i32 %c, 1
  %e = musttail call i32 @tail(i32 %d)
  ret i32 %e
}

define void @pad() personality ptr @personality {
entry:
  invoke void @work(i32 0) to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  call void @work(i32 1)
  call void @work(i32 2)
  call void @work(i32 3)
  call void @work(i32 4)
  resume { ptr, i32 } %caught
done:
  ret void
}
