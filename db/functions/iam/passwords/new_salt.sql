create function iam.new_salt()
returns text
language sql
return extensions.gen_salt('bf', 11);

comment on function iam.new_salt is 'A bcrypt salt, with the cost that every password gets.';
