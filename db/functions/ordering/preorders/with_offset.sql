create function ordering.with_offset(moment timestamptz, zone text)
returns text
language sql stable
return to_char(timezone(zone, moment), 'YYYY-MM-DD"T"HH24:MI:SS')
|| case when timezone(zone, moment) < timezone('UTC', moment) then '-' else '+' end
|| replace(to_char(timezone(zone, moment) - timezone('UTC', moment), 'HH24:MI'), '-', '');

comment on function ordering.with_offset is 'A moment in ISO 8601, as the clocks of a time zone show it.';
