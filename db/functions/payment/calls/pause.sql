create function payment.pause(since timestamptz, longest interval)
returns interval
language sql stable
return least(greatest((now() - since) / 4, interval '1 second'), longest);

comment on function payment.pause is 'How long to wait for what has taken this long already: a quarter more.';
