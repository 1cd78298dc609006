create function storefront.shown_reasons(hides_passing boolean default false)
returns text[]
language sql immutable
return array['ALCOHOL'] || case when not hides_passing then storefront.passing_reasons() end;

comment on function storefront.shown_reasons is
'The reasons that leave a variant in sight, marked. Alcohol is shown even where what is sold out is not.';
