alter table ordering.order_line
add column discount numeric(14, 2) not null default 0 check (discount between 0 and total);

comment on column ordering.order_line.discount is
'This line''s share of the order''s discount. What the lines leave of that comes off the delivery fee.';
